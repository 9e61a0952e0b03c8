/// Positions for tests.
#pragma once

#include <random>

#include "chess/fen.hpp"
#include "chess/movegen.hpp"

namespace caxton::test {

/// The FEN must be legal.
inline Position position_of(std::string_view fen) { return *Position::from(parse_fen(fen)->setup); }

/// The position must have a move. The same seed gives the same move with every standard library.
inline Move random_move(const Position& position, std::mt19937& random) {
  const MoveList moves = legal_moves(position);
  return moves[random() % moves.size()];
}

}  // namespace caxton::test
