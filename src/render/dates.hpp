/// The date that a file bears.
#pragma once

#include <array>
#include <cstdint>
#include <ctime>
#include <string>

namespace caxton {

/// `seconds` since 1970, in UTC and in a format of `strftime`.
[[nodiscard]] inline std::string date_text(std::int64_t seconds, const char* format) {
  const auto time = static_cast<std::time_t>(seconds);
  std::tm parts{};
  gmtime_r(&time, &parts);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

}  // namespace caxton
