/// The nodes of headings, texts, lists, tables and images, and of a book's first pages.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

// `index` is the block's place in the document.

/// The block must be a heading of some level.
[[nodiscard]] HeadingNode heading_node(std::size_t index, ContentContext& context);
/// The block must be a text, a box or a quotation.
[[nodiscard]] BlockNode text_node(std::size_t index, ContentContext& context);
[[nodiscard]] ListNode list_node(std::size_t index, ContentContext& context);
[[nodiscard]] TableNode table_node(std::size_t index, ContentContext& context);
[[nodiscard]] ImageNode image_node(std::size_t index, ContentContext& context);

/// Whether it has a copyright, a dedication, a publisher or an ISBN.
[[nodiscard]] bool has_imprint(const Document& document);
/// Adds those, and the logo and the cover.
void add_imprint(TitleNode& title, ContentContext& context);

}  // namespace caxton
