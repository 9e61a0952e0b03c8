/// The answers of all versions of a worksheet, side by side.
#pragma once

#include "check/check_document.hpp"
#include "content/content.hpp"

namespace caxton {

/// There must be a version. Nothing if they have no exercises, or if no answers are to be printed.
[[nodiscard]] std::optional<Publication> marking_sheet(std::span<const CheckedFile> versions, Medium medium);

}  // namespace caxton
