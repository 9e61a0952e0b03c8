#include "document/shade.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "base/keywords.hpp"

namespace caxton {
namespace {

// All but white are dark enough to survive a black-and-white copier.
constexpr auto named_shades = std::to_array<Keyword<Shade>>({
    {"black", {0, 0, 0}},
    {"grey", {110, 110, 110}},
    {"gray", {110, 110, 110}},
    {"white", {255, 255, 255}},
    {"red", {200, 30, 30}},
    {"orange", {224, 104, 0}},
    {"yellow", {200, 150, 0}},
    {"green", {20, 125, 50}},
    {"blue", {20, 85, 190}},
    {"purple", {125, 50, 160}},
    {"brown", {125, 75, 35}},
});

std::optional<Shade> hexadecimal_shade(std::string_view digits) {
  if (digits.size() != 3 && digits.size() != 6) return std::nullopt;
  unsigned value = 0;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
  const auto part = [&](int index) {
    return static_cast<std::uint8_t>(digits.size() == 3 ? (value >> 4 * index & 15) * 17
                                                        : value >> 8 * index);
  };
  return Shade{part(2), part(1), part(0)};
}

}  // namespace

std::optional<Shade> parse_shade(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('#')) return hexadecimal_shade(text.substr(1));
  if (!text.ends_with('%')) return find_keyword(named_shades, text);
  const auto share = parse_decimal(trimmed(text.substr(0, text.size() - 1)));
  if (!share || *share < 0 || *share > 100) return std::nullopt;
  const auto level = static_cast<std::uint8_t>(std::lround(255 * (1 - *share / 100)));
  return Shade{level, level, level};
}

std::vector<std::string> shade_names() { return words_of(named_shades); }

}  // namespace caxton
