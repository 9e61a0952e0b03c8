/// Turns a checked document into content.
#pragma once

#include <set>

#include "check/checked.hpp"
#include "content/content.hpp"

namespace caxton {

/// A failed item is included as far as it can be, and stamped.
[[nodiscard]] Publication publication_of(const Document& document, const Checked& checked,
                                         Medium medium = Medium::Paper);

/// Each diagram of the document. Two whose files would have one name, in any letter case, are `duplicate-id`.
[[nodiscard]] std::vector<StandaloneFigure> standalone_figures(const Document& document,
                                                               const Checked& checked,
                                                               Diagnostics& diagnostics);

/// The characters beyond Latin-1 that the document may print. Every text font has the rest.
[[nodiscard]] std::set<char32_t> rare_characters(const Document& document);

}  // namespace caxton
