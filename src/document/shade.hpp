/// Colours of ink, as an author writes them. (`Colour` is a side in the game.)
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caxton {

struct Shade {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  bool operator==(const Shade&) const = default;
};

/// A name such as "red", "#b58863", "#fc0", or a grey as its share of black: "25%".
[[nodiscard]] std::optional<Shade> parse_shade(std::string_view text);
[[nodiscard]] std::vector<std::string> shade_names();

}  // namespace caxton
