#include "check/goals/judge.hpp"

#include "solve/material/material.hpp"

namespace caxton {

SolverResult proved(Method method, std::vector<Move> line) {
  return {.answer = Answer::Yes, .method = method, .exact = true, .line = std::move(line)};
}

SolverResult disproved(Method method, std::string reason) {
  return {.answer = Answer::No, .method = method, .exact = true, .reason = std::move(reason)};
}

SolverResult supported(Method method, std::vector<Move> line) {
  return {.answer = Answer::Yes, .method = method, .line = std::move(line)};
}

SolverResult rejected(Method method, std::string reason) {
  return {.answer = Answer::No, .method = method, .reason = std::move(reason)};
}

SolverResult unknown(Method method, std::string reason, std::string help) {
  return {.method = method, .reason = std::move(reason), .help = std::move(help)};
}

std::vector<Move> captures_first(const Position& position) {
  const MoveList legal = legal_moves(position);
  std::vector<Move> moves(legal.begin(), legal.end());
  std::ranges::stable_sort(moves, std::greater(), [&](Move move) { return points_won_by(position, move); });
  return moves;
}

}  // namespace caxton
