/// A tree of legal moves, with what the author wrote around them.
#pragma once

#include <string>
#include <vector>

#include "chess/position.hpp"
#include "notation/annotation.hpp"

namespace caxton {

struct Line;

/// A written move that stands for several: `any`, `K moves`, `K-B7 or Kt6`.
enum class WildCard : std::uint8_t { None, Any, AnyOfRole, Listed };

struct Ply {
  /// For a wild card, the first of its moves; each of the others starts an implied alternative.
  Move move{};
  WildCard wild = WildCard::None;
  TextRange where;          ///< In the text that was read. Empty for a move that Caxton supplied.
  std::string assessment;   ///< "!", "?!"
  std::string prefix;       ///< The signs that are printed before the move: "⌓" for "better is".
  Annotations annotations;  ///< What follows the move.
  std::string drawing;      ///< The `[%cal]` and `[%csl]` commands of its remarks.
  /// Each is played instead of this move. One that Caxton supplied has no annotation that points to it.
  std::vector<Line> alternatives;
  bool shares_mark =
      false;  ///< Its assessment stands after all the moves of a wild card, and holds for each.

  [[nodiscard]] bool has_remark() const { return has_kind(annotations, Annotation::Kind::Remark); }
  [[nodiscard]] bool has_diagram() const { return has_kind(annotations, Annotation::Kind::Diagram); }
};

struct Line {
  Annotations opening;  ///< What precedes the first move.
  std::vector<Ply> plies;
  bool implied = false;  ///< One of the lines that a wild card stands for: checked, but not printed.
  std::string opening_drawing;

  /// What follows the last move, or `opening` if there is no move.
  [[nodiscard]] Annotations& last_annotations() { return plies.empty() ? opening : plies.back().annotations; }
  [[nodiscard]] const Annotations& last_annotations() const {
    return plies.empty() ? opening : plies.back().annotations;
  }
  /// The evaluations and endings after the last move, with spaces between: "and wins", "± 1-0".
  [[nodiscard]] std::string closing() const;
};

struct Score {
  Position start;  ///< Its move number is the one that the first move is printed with.
  Line main;
  bool descriptive = false;  ///< Written in descriptive notation, so messages about it should be too.
};

/// An alternative of `written`. If it is implied, it gets the mark that `written` shares.
[[nodiscard]] Line with_mark_of(const Ply& written, Line other);
/// Adds the moves, marks and remarks that only `other` has. Both start with the same move. False if they give
/// a move different marks, or if only one has it as a wild card.
[[nodiscard]] bool merge_into(Line& line, const Line& other);
[[nodiscard]] std::vector<Move> moves_of(const Line& line);
[[nodiscard]] Line line_of(std::span<const Move> moves);
/// The plies before a move in its game, by its number.
[[nodiscard]] inline std::int64_t ply_of(std::int64_t move_number, bool is_blacks) {
  return 2 * (move_number - 1) + (is_blacks ? 1 : 0);
}
[[nodiscard]] inline int ply_of(const Position& position) {
  return static_cast<int>(ply_of(position.move_number(), position.turn() == Colour::Black));
}
/// The same position with another move number.
[[nodiscard]] Position renumbered(const Position& position, int move_number);
/// The position at the end of the main line.
[[nodiscard]] Position final_position(const Score& score);

}  // namespace caxton
