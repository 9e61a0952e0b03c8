/// Sets a checked document as pages.
#pragma once

#include "check/checked.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

struct Typeset {
  Pages pages;
  std::optional<Pages> answers;  ///< The key, where it is a file of its own.
};

/// A failed item is set as far as it can be, and stamped. Reports `missing-glyph` and `overflow`.
[[nodiscard]] Typeset typeset(const Document& document, const Checked& checked, Diagnostics& diagnostics);

}  // namespace caxton
