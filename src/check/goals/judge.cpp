#include "check/goals/judge.hpp"

#include "chess/movegen.hpp"
#include "solve/material.hpp"

namespace caxton {

std::vector<Move> captures_first(const Position& position) {
  const MoveList legal = legal_moves(position);
  std::vector<Move> moves(legal.begin(), legal.end());
  std::ranges::stable_sort(moves, std::greater(), [&](Move move) { return points_won_by(position, move); });
  return moves;
}

}  // namespace caxton
