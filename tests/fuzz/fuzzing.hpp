/// What the fuzz targets share.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "base/diagnostic.hpp"
#include "base/unicode.hpp"

/// Each target defines this for the bytes of one input.
void fuzz(std::string_view bytes);

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is one file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}

namespace caxton {

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// A fault lies within its text, and has a message and a way out.
inline void require_sound(const Fault& fault, std::string_view text) {
  require(fault.where.begin <= fault.where.end && fault.where.end <= text.size());
  require(!fault.message.empty() && !fault.help.empty());
}

}  // namespace caxton
