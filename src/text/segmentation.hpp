/// Direction and line break opportunities, which Pango finds by Unicode's rules (UAX #9 and #14).
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace caxton {

struct BidiLevels {
  std::vector<std::uint8_t> bytes;  ///< Odd from right to left. Empty if all are 0.
  bool right_to_left = false;       ///< The paragraph as a whole.
};

[[nodiscard]] BidiLevels bidi_levels(std::string_view paragraph);

/// The offsets inside a word, in order, at which a line may start.
[[nodiscard]] std::vector<std::size_t> break_opportunities(std::string_view word);

}  // namespace caxton
