/// Colours of ink, and how an author writes them. (`Colour` is a side in the game.)
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caxton {

struct Ink {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  bool operator==(const Ink&) const = default;
};

inline constexpr Ink black_ink{0, 0, 0};
inline constexpr Ink white_ink{255, 255, 255};

/// The grey that is as bright as `ink`, from 0 for black to 255.
constexpr std::uint8_t grey_of(Ink ink) {
  return static_cast<std::uint8_t>((299 * ink.red + 587 * ink.green + 114 * ink.blue + 500) / 1000);
}

/// `base` with a share, from 0 to 1, of `added` in it. Nothing is transparent, so tints are mixed.
[[nodiscard]] Ink mixed(Ink base, Ink added, double share);

/// A name such as "red", "#b58863", "#fc0", or a grey as its share of black: "25%".
[[nodiscard]] std::optional<Ink> parse_ink(std::string_view text);
[[nodiscard]] std::vector<std::string> ink_names();

}  // namespace caxton
