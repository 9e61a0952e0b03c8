/// A tree of legal moves, with what the author wrote around them.
#pragma once

#include <string>
#include <vector>

#include "base/source.hpp"
#include "chess/position.hpp"

namespace caxton {

struct Line;

/// A written move that stands for several: `any`, `K moves`, `K-B7 or Kt6`.
enum class WildCard : std::uint8_t { None, Any, AnyOfRole, Listed };

struct Ply {
  Move move{};  ///< For a wild card, the first of its moves; the others head implied alternatives.
  WildCard wild = WildCard::None;
  TextRange where;                 ///< In the text that was read. Empty for a move that Caxton supplied.
  std::string assessment;          ///< "!", "?!"
  std::string evaluation;          ///< "±" in the middle of a line. At its end, that is the closing.
  std::string remark;              ///< The text in braces after the move.
  std::string drawing;             ///< The `[%cal]` and `[%csl]` commands of its remarks.
  bool diagram = false;            ///< `{diagram}` follows it.
  std::vector<Line> alternatives;  ///< Each is played instead of this move.
};

struct Line {
  std::string opening_remark;  ///< The text in braces before the first move.
  std::vector<Ply> plies;
  std::string closing;   ///< "and wins", "Resigns", "1-0", "±"
  bool implied = false;  ///< One of the lines that a wild card stands for: checked, but not printed.
  std::string opening_drawing;
};

struct Score {
  Position start;  ///< Its move number is the one that the first move is printed with.
  Line main;
  bool descriptive = false;  ///< Written in descriptive notation, so messages about it should be too.
};

[[nodiscard]] std::vector<Move> moves_of(const Line& line);
[[nodiscard]] Line line_of(std::span<const Move> moves);
/// The same position with another move number.
[[nodiscard]] Position renumbered(const Position& position, int move_number);
/// The position at the end of the main line.
[[nodiscard]] Position final_position(const Score& score);

}  // namespace caxton
