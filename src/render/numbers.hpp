/// Numbers and dates as text, short and in no locale. Files are mostly numbers, so these are made to be
/// quick.
#pragma once

#include <fmt/chrono.h>

#include <array>
#include <cstdint>
#include <ctime>
#include <string>

#include "graphics/path.hpp"

namespace caxton {

/// `seconds` since 1970, in UTC and in a format of `strftime`.
[[nodiscard]] inline std::string date_text(std::int64_t seconds, const char* format) {
  const std::tm parts = fmt::gmtime(static_cast<std::time_t>(seconds));
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

/// A place in hundredths, so that steps from one to the next add up exactly.
struct Hundredths {
  std::int64_t x = 0;
  std::int64_t y = 0;

  static constexpr Hundredths of(Point point) {
    return {nearest_whole(point.x * 100), nearest_whole(point.y * 100)};
  }
  friend constexpr Hundredths operator-(Hundredths a, Hundredths b) { return {a.x - b.x, a.y - b.y}; }
  bool operator==(const Hundredths&) const = default;
};

/// Appends `count` times 10 to the power of `-Decimals`, without needless zeros: "-.5", "12".
template <int Decimals>
void append_fixed(std::string& out, std::int64_t count) {
  std::array<char, 32> digits;
  char* const end = digits.data() + digits.size();
  char* at = end;
  auto rest = count < 0 ? -static_cast<std::uint64_t>(count) : static_cast<std::uint64_t>(count);
  for (int place = 0; place < Decimals; ++place, rest /= 10) {
    if (at != end || rest % 10 != 0) *--at = static_cast<char>('0' + rest % 10);
  }
  if (at != end) *--at = '.';
  for (; rest != 0 || at == end; rest /= 10) *--at = static_cast<char>('0' + rest % 10);
  if (count < 0) *--at = '-';
  out.append(at, static_cast<std::size_t>(end - at));
}

template <int Decimals = 2>
void append_number(std::string& out, double value) {
  double unit = 1;
  for (int place = 0; place < Decimals; ++place) unit *= 10;
  append_fixed<Decimals>(out, nearest_whole(value * unit));
}

/// Parted by spaces.
template <int Decimals = 2>
[[nodiscard]] std::string numbers_text(std::initializer_list<double> values) {
  std::string text;
  for (const double value : values) {
    if (!text.empty()) text += ' ';
    append_number<Decimals>(text, value);
  }
  return text;
}

}  // namespace caxton
