/// Sets the blocks of a content tree one after the other, in the flow of its pages.
#pragma once

#include "layout/blocks/listings.hpp"

namespace caxton {

/// The body of each page. `known` has the page numbers that an index needs of anchors which come after it, or
/// are in another file.
[[nodiscard]] Galley set_bodies(const Content& content, const PageNumbers& known,
                                const LayoutContext& context);

/// Whether it is an exercise, figure, game or movie.
[[nodiscard]] bool shows_items(const BlockNode& block);

}  // namespace caxton
