/// Whole numbers as the bytes that PNG and CFF want.
#pragma once

#include <cstdint>
#include <string>

namespace caxton {

/// The low `count` bytes of `value`, the highest first.
[[nodiscard]] inline std::string big_endian(std::uint64_t value, int count) {
  std::string bytes;
  while (count-- > 0) bytes += static_cast<char>(value >> 8 * count & 0xFF);
  return bytes;
}

}  // namespace caxton
