/// Sets the parts of a document one after the other, in the flow of its pages.
#pragma once

#include "layout/pages/running_order.hpp"

namespace caxton {

/// The body of each page. `known` has the page numbers of an earlier setting, for an index that stands
/// before items.
[[nodiscard]] Galley compose(std::span<const Part> parts, std::span<const OutlineEntry> outline,
                             const PageNumbers& known, const Edition& edition);

/// The same for a key that is a file of its own. `pages` are those of the document, for its index.
[[nodiscard]] Galley compose_separate_key(std::span<const Part> parts, const PageNumbers& pages,
                                          const Edition& edition);

}  // namespace caxton
