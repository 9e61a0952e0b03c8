/// Finds moves and squares among ordinary words.
#pragma once

#include <vector>

#include "base/source.hpp"
#include "chess/square.hpp"
#include "notation/notation.hpp"

namespace caxton {

/// Moves that follow one another with nothing but their numbers between. `read_score` reads them.
struct MoveStretch {
  TextRange where;  ///< From the first number to the last move's marks, without a sentence's full stop.
  int number = 1;   ///< Of the first move.
  Colour side = Colour::White;
};

/// In "if 2...KxQ 3 R-R3 mate, then" it finds one stretch; in "in 1924 B. Smith" and "plan B4", none.
[[nodiscard]] std::vector<MoveStretch> find_numbered_moves(std::string_view text,
                                                           Language language = Language::English);

/// The squares that all of `text` may name: one for "e4" or "KB3", two for a descriptive name
/// with no wing, such as "Kt3", and none if it names none. Descriptive ranks are counted from `side`'s edge.
/// "B3" is taken as algebraic.
[[nodiscard]] Bitboard squares_named(std::string_view text, Colour side = Colour::White);

/// The one square that `text` names, in algebraic or descriptive notation: "e4", "KB3", "QKt sq".
[[nodiscard]] std::optional<Square> read_square(std::string_view text, Colour side = Colour::White);

}  // namespace caxton
