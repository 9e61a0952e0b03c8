/// Total-fit line breaking, after Knuth and Plass: the breaks that cost least for the paragraph as a whole. A
/// piece is their box, its gap their glue, and its `LineEnd` their penalty.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/alignment.hpp"
#include "base/length.hpp"

namespace caxton {

/// Whether a line may end after a piece of text, from the best place to the worst. After a
/// `Pause` a line that is mostly full need not be filled.
enum class LineEnd : std::uint8_t { Forced, Pause, Free, AfterDash, Hyphen, Desperate, Never };

/// Text that stays together, and what follows it.
struct TextPiece {
  Points width = 0;
  Points gap = 0;     ///< The space after it, unless it ends the line.
  Points hyphen = 0;  ///< Added if it ends the line.
  int glyphs = 0;
  LineEnd end = LineEnd::Free;
};

struct Measure {
  Points width = 0;
  Points type_size = 10;
  Alignment alignment = Alignment::Left;
  Points indent = 0;  ///< Of the first `indented_lines`. If negative, the other lines are indented.
  std::size_t indented_lines = 1;

  [[nodiscard]] Points indent_of(std::size_t line) const {
    return line < indented_lines ? std::max(indent, 0.0) : std::max(-indent, 0.0);
  }
};

/// A justified line's spaces are never narrower or wider than these, as shares of their natural width.
inline constexpr double tightest_space = 0.76;
inline constexpr double widest_space = 2.1;

struct BrokenLine {
  std::size_t end = 0;      ///< One past its last piece.
  double space_factor = 1;  ///< Multiplies each gap.
  Points letter_space = 0;  ///< Added after each glyph.
};

struct LineBreaks {
  std::vector<BrokenLine> lines;
  bool loose = false;     ///< Some line would look better if words could be divided.
  bool overfull = false;  ///< Some line is wider than the measure.
};

[[nodiscard]] LineBreaks break_lines(std::span<const TextPiece> pieces, const Measure& measure);
/// The lines that filling each in turn would take: a quick forecast of `break_lines`.
[[nodiscard]] std::size_t count_lines(std::span<const TextPiece> pieces, const Measure& measure);

}  // namespace caxton
