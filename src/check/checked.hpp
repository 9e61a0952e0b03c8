/// A document after checking: its positions and moves are legal, and each claim has a verdict.
#pragma once

#include <map>

#include "check/verdict.hpp"
#include "document/document.hpp"
#include "document/goal.hpp"
#include "document/marks/mark.hpp"
#include "document/prose.hpp"

namespace caxton {

struct CheckedFrame {
  Score moves;  ///< The diagram shows the position after them.
  Prose caption;
};

struct CheckedItem {
  Verdict verdict = Verdict::Legal;
  Settlement settlement;  ///< Its solution is, for an example, the moves from diagram A to diagram B.

  /// Absent only in a failed item. For a game or a movie, the position at its end.
  std::optional<Setup> diagram;
  Move last_move{};           ///< The move that led to the diagram, if it is known.
  std::optional<Score> game;  ///< The score of a game or a movie; else the moves to the diagram, if any.
  std::optional<Score> given;
  std::optional<Goal> goal;  ///< As written, with the length of a mate filled in.
  Colour solver = Colour::White;
  std::vector<Mark> marks;
  std::vector<Mark> answer_marks;
  std::vector<CheckedFrame> frames;

  Prose title;
  Prose caption;
  Prose after_caption;
  Prose hint;
  Prose answer;
  Prose source;  ///< `source`, or else the line made of `players`, `place` and `year`.
  /// The remarks of the solution or the game that quote moves or items, by their `Annotation::where.begin`.
  /// The frames of a movie are read as one text, with a space after each.
  std::map<std::size_t, Prose> remarks;
};

struct Checked {
  std::vector<CheckedItem> items;  ///< One for each item of the document.
  std::vector<Prose> blocks;       ///< One for each block; empty but for a `TextBlock`.
  Prose intro;
};

}  // namespace caxton
