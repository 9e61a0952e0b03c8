/// Puts the words of one line in their places, as glyph runs.
#pragma once

#include "text/paragraph.hpp"

namespace caxton {

[[nodiscard]] inline const ShapedWord& shape_in(const TextStyle& style, std::string_view word) {
  constexpr double ligatures_show_from = 0.02;
  return style.face->shape(word, style.tracking >= ligatures_show_from);
}

[[nodiscard]] inline Points width_of(const ShapedWord& word, const TextStyle& style) {
  return (word.width + style.tracking * static_cast<double>(word.glyphs.size())) * style.size;
}

struct LineWord {
  const StyledText* part = nullptr;
  std::string text;
  Points gap = 0;  ///< The natural space after it.
};

/// Words in a right-to-left script are put in their reading order among the others.
[[nodiscard]] TextLine build_line(std::span<LineWord> words, const BrokenLine& spacing,
                                  const Measure& measure, Points indent);

}  // namespace caxton
