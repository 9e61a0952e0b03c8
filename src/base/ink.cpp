#include "base/ink.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "base/keywords.hpp"

namespace caxton {
namespace {

// All but white are dark enough to survive a black-and-white copier.
constexpr auto named_inks = std::to_array<Keyword<Ink>>({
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

std::optional<Ink> hexadecimal_ink(std::string_view digits) {
  if (digits.size() != 3 && digits.size() != 6) return std::nullopt;
  unsigned value = 0;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
  const auto part = [&](int index) {
    return static_cast<std::uint8_t>(digits.size() == 3 ? (value >> 4 * index & 15) * 17
                                                        : value >> 8 * index);
  };
  return Ink{part(2), part(1), part(0)};
}

}  // namespace

Ink mixed(Ink base, Ink added, double share) {
  const auto mix = [&](double from, double to) {
    return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
  };
  return {mix(base.red, added.red), mix(base.green, added.green), mix(base.blue, added.blue)};
}

std::optional<Ink> parse_ink(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('#')) return hexadecimal_ink(text.substr(1));
  if (!text.ends_with('%')) return find_keyword(named_inks, text);
  const auto share = parse_decimal(trimmed(text.substr(0, text.size() - 1)));
  if (!share || *share < 0 || *share > 100) return std::nullopt;
  const auto level = static_cast<std::uint8_t>(std::lround(255 * (1 - *share / 100)));
  return Ink{level, level, level};
}

std::vector<std::string> ink_names() { return words_of(named_inks); }

}  // namespace caxton
