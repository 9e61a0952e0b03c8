#include "check/goals/judge.hpp"

#include "notation/write/writer.hpp"
#include "solve/material/material.hpp"

namespace caxton {

std::string numbered(const Position& position, Move move, MoveStyle style) {
  return write_moves(position, std::span(&move, 1), style);
}

std::string numbered(const Position& position, std::span<const Move> line, MoveStyle style) {
  constexpr std::size_t longest = 12;
  return write_moves(position, line.first(std::min(line.size(), longest)), style);
}

std::string last_move_in_context(const LineCursor& cursor, MoveStyle style) {
  assert(!cursor.moves.empty());
  std::string text = numbered(cursor.before, cursor.moves.back(), style);
  if (cursor.moves.size() == 1) return text;
  const LineCursor earlier = cursor.back();
  return text + " (after " + numbered(earlier.before, earlier.moves.back(), style) + ")";
}

std::string some_moves(const Position& position, std::span<const Move> moves, MoveStyle style) {
  const std::size_t shown = moves.size() > 7 ? 6 : moves.size();
  std::vector<std::string> names;
  for (const Move move : moves.first(shown)) names.push_back(write_move(position, move, style));
  if (shown < moves.size()) names.push_back(counted(moves.size() - shown, "more move"));
  return listed(names, "and");
}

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

SolutionFault shorter_mate(const Claim& met, const std::string& line) {
  const std::string goal = name_of(Goal{{met}});
  return {Severity::Error,
          Code::ShorterMate,
          {},
          "there is a " + goal + ": " + line,
          "make the goal " + in_quotes(goal) + ", or change the position"};
}

std::optional<Position> with_other_turn(const Position& position) {
  Setup setup = position.setup();
  setup.turn = ~setup.turn;
  setup.en_passant.reset();
  if (position.is_teaching()) return Position::teaching(setup);
  const auto turned = Position::from(setup, LastMove::MayBeImpossible);
  return turned ? std::optional(*turned) : std::nullopt;
}

std::vector<Move> captures_first(const Position& position) {
  const MoveList legal = legal_moves(position);
  std::vector<Move> moves(legal.begin(), legal.end());
  std::ranges::stable_sort(moves, std::greater(), [&](Move move) { return points_won_by(position, move); });
  return moves;
}

}  // namespace caxton
