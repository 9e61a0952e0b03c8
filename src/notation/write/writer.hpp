/// Writes moves so that they read back as the same moves, with no look-ahead.
#pragma once

#include <memory>

#include "notation/notation.hpp"
#include "notation/score.hpp"

namespace caxton {

/// One move with its check mark: "Kt–B3ch", "Nf3+".
[[nodiscard]] std::string write_move(const Position& position, Move move, MoveStyle style);
/// A piece's letter or figurine: "Kt", "S", "♘".
[[nodiscard]] std::string write_role(Role role, MoveStyle style);
/// What stands before a move from this position: "12 " or "12. ", and "12..." for Black.
[[nodiscard]] std::string write_number(const Position& position, MoveStyle style);
/// The same by itself. Without a value, a reply has only its dots.
[[nodiscard]] std::string write_number(std::optional<int> value, bool replies, MoveStyle style);
/// A square's name; in descriptive notation, as `side` counts it.
[[nodiscard]] std::string write_square(Square square, Colour side, MoveStyle style);

/// A stretch of a written score. A page sets each kind in its own way.
struct ScoreToken {
  enum class Kind : std::uint8_t {
    Move,  ///< With the signs that follow it directly.
    Sign,  ///< One that follows something else.
    Remark,
    Diagram,  ///< Its text is the move that leads to it, with its number.
    OpenVariation,
    CloseVariation,
    Closing,  ///< Words such as "and wins", or a result.
  };
  Kind kind = Kind::Move;
  std::string text;             ///< A move comes with its number, if it needs one, and must not be broken.
  int depth = 0;                ///< 0 in the main line.
  std::size_t number_size = 0;  ///< The bytes of `text` that its number takes.
  std::string prefix;           ///< The signs that stand before a move and its number.
  TextRange where;              ///< Of a remark or a diagram, in the text that was read.
  const Ply* ply = nullptr;     ///< The move, or the one before a diagram. It points into the score.
  std::shared_ptr<const Position> position;  ///< Of a diagram.
  NamedDiagram named;                        ///< Of a diagram. It points into the score.
  std::string reply_number;  ///< Of the second move of a pair: "12...", whether or not `text` has it.
};

[[nodiscard]] std::vector<ScoreToken> score_tokens(const Score& score, MoveStyle style);
/// The whole tree, with variations in parentheses and remarks in braces. Only a remark's paragraphs end
/// lines.
[[nodiscard]] std::string write_score(const Score& score, MoveStyle style);
/// Numbered moves from `start`.
[[nodiscard]] std::string write_moves(const Position& start, std::span<const Move> moves, MoveStyle style);

}  // namespace caxton
