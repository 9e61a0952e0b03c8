/// Paragraphs and framed rules for a column of any width.
#pragma once

#include "layout/edition.hpp"

namespace caxton {

/// Where a text stands, which decides how it begins.
enum class TextPlace : std::uint8_t {
  Opens,      ///< A document or a chapter: it gets the template's `opening`.
  Starts,     ///< After a head or a figure.
  Continues,  ///< After other text.
};

[[nodiscard]] Galley set_prose(const Prose& prose, TypeRole role, TextPlace place, Points width,
                               const Edition& edition);
/// One paragraph of running text, set off from the one before if it `Continues`.
[[nodiscard]] Galley set_paragraph(RichText text, TypeRole role, TextPlace place, Points width,
                                   const Edition& edition);

/// A frame round lines that were set `2 * padding` narrower than `width`. It can be cut like them.
[[nodiscard]] Galley framed(Galley lines, Points width, Points padding, const Edition& edition);
[[nodiscard]] Galley set_box(const Prose& prose, Points width, const Edition& edition);

}  // namespace caxton
