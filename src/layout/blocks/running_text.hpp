/// Paragraphs and framed rules for a column of any width.
#pragma once

#include "layout/context.hpp"

namespace caxton {

/// Where a text stands, which decides how it begins.
enum class TextPlace : std::uint8_t {
  Opens,      ///< A document or a chapter: it gets the template's `opening`.
  Starts,     ///< After a heading or a figure.
  Continues,  ///< After other text.
};

[[nodiscard]] Galley set_prose(const Paragraphs& paragraphs, TypeRole role, TextPlace place, Points width,
                               const LayoutContext& context);
[[nodiscard]] Galley set_box(const BoxNode& node, Points width, const LayoutContext& context);

}  // namespace caxton
