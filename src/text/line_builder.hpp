/// Puts the words of one line in their places, as glyph runs.
#pragma once

#include "text/paragraph.hpp"

namespace caxton {

[[nodiscard]] inline const ShapedWord& shape_in(const TextStyle& style, std::string_view word,
                                                int level = 0) {
  constexpr double ligatures_show_from = 0.02;
  return style.face->shape(word, style.tracking >= ligatures_show_from, level % 2 == 1);
}

[[nodiscard]] inline Points width_of(const ShapedWord& word, const TextStyle& style) {
  return (word.width + style.tracking * static_cast<double>(word.glyphs.size())) * style.size;
}

[[nodiscard]] inline Points hyphen_width(const TextStyle& style) {
  return width_of(shape_in(style, "-"), style);
}

struct LineWord {
  const StyledText* part = nullptr;
  std::string text;
  const ShapedWord* shaped = nullptr;
  Points gap = 0;            ///< The natural space after it.
  int level = 0;             ///< Odd from right to left.
  std::string_view initial;  ///< Copied before its text.
};

/// A line of a paragraph that is `right_to_left` has its indent and its alignment mirrored.
[[nodiscard]] TextLine build_line(std::span<LineWord> words, const BrokenLine& spacing,
                                  const Measure& measure, Points indent, bool right_to_left);

}  // namespace caxton
