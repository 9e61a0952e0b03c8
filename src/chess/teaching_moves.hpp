/// The moves of a teaching position. They are found one by one, since the generator needs both Kings.
#pragma once

#include "chess/position.hpp"

namespace caxton {

[[nodiscard]] MoveList teaching_moves(const Position& position);

/// With the side of the piece on `square` to move. There must be one.
[[nodiscard]] Position with_turn_of(Setup setup, Square square);

/// Where the piece on `from` can go if its side is to move. Pins and checks count where it has a King.
[[nodiscard]] Bitboard reach_of(const Setup& setup, Square from);

}  // namespace caxton
