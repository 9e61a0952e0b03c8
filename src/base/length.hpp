/// Lengths on paper.
#pragma once

#include <optional>
#include <string_view>

namespace caxton {

/// 1/72 inch.
using Points = double;

inline constexpr Points inch = 72;
inline constexpr Points millimetre = inch / 25.4;

/// A number and a unit: "45mm", "4.5 cm", "2in", "150pt".
[[nodiscard]] std::optional<Points> parse_length(std::string_view text);

}  // namespace caxton
