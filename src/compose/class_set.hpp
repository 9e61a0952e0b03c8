/// The lettered versions of one worksheet.
#pragma once

#include "check/check_document.hpp"

namespace caxton {

struct ClassSetOptions {
  std::size_t versions = 1;  ///< At most 26.
  std::uint64_t seed = 1;
  bool vary = false;  ///< Mirror exercises or swap their colours, where that is safe.
};

/// Each version has its exercises in another order, and has been checked by itself. An exercise that does not
/// check as well when mirrored or swapped stays as it was. The original's diagnostics are not repeated.
[[nodiscard]] std::vector<CheckedFile> class_set(World& world, const CheckedFile& original,
                                                 const ClassSetOptions& set, const CheckOptions& options);

}  // namespace caxton
