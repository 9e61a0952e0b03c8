/// The dotted lines on which a student writes.
#pragma once

#include "layout/edition.hpp"

namespace caxton {

struct AnswerLines {
  enum class Kind : std::uint8_t { Moves, Plain, YesOrNo };
  Kind kind = Kind::Moves;
  int count = 0;
  int first_number = 1;
  Colour first_mover = Colour::White;
  bool ends_with_white = false;  ///< The goal says so: a mate by White.
};

/// The lines under each exercise of a run. Their number follows from the goal, or else from the run as a
/// whole, so that it never tells the length of one solution.
[[nodiscard]] std::vector<AnswerLines> answer_lines_for(ItemRange exercises, const Edition& edition);

/// `pitch` is the height of each line.
[[nodiscard]] Slab set_answer_lines(const AnswerLines& lines, Points width, Points pitch, Typography& type);

}  // namespace caxton
