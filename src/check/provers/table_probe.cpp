#include "check/provers/table_probe.hpp"

#include <fmt/format.h>

#include "check/goals/judge.hpp"
#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// In a drawn position, the move that leaves the other side most ways to go wrong.
Move most_testing_draw(Tablebase& tables, const Position& position) {
  Move best{};
  int best_score = 0;
  for (const Move move : legal_moves(position)) {
    if (tables.wdl_of_move(position, move) != Wdl::Draw) continue;
    const Position next = position.after(move);
    // The weaker side ends the game if it can, and the stronger keeps it going.
    const int ending = material_balance(position, position.turn()) <= 0 ? 10'000 : -10'000;
    int score = is_dead(next) ? ending : 0;
    if (move.role() == Role::Pawn)
      score += move.becomes() == Role::Pawn || move.becomes() == Role::Queen ? 1 : -5'000;
    if (ending < 0 && move.role() == Role::King && !legal_captures(next).empty()) score += ending;
    const MoveList replies = legal_moves(next);
    for (const Move reply : replies) {
      if (tables.wdl_of_move(next, reply) == Wdl::Loss) score += 1'000 / static_cast<int>(replies.size());
    }
    if (best.is_null() || score > best_score) {
      best = move;
      best_score = score;
    }
  }
  return best;
}

/// A win is played to mate, or to a promotion or capture that leaves a bare King. A draw is played to its
/// end, or for a few moves. A win stops where the tables know no distance to mate.
std::vector<Move> table_line(Tablebase& tables, Position position, Colour side) {
  constexpr std::size_t longest_draw = 9;
  const bool drawn = tables.wdl(position) == Wdl::Draw;
  std::vector<Move> line;
  std::vector<PositionKey> seen;
  while (has_legal_move(position) && (line.empty() || !is_dead(position))) {
    const bool repeated = std::ranges::count(seen, position.key()) > 0;
    if (drawn && position.turn() != side && (repeated || line.size() >= longest_draw)) break;
    seen.push_back(position.key());
    const Move move = drawn ? most_testing_draw(tables, position) : tables.best_move(position);
    const bool gains = points_won_by(position, move) > 0;
    line.push_back(move);
    position = position.after(move);
    if (drawn) continue;
    const ProbeResult result = tables.probe(position);
    if (!result.dtm) break;
    const bool bare = !position.board().pieces(position.turn()).several();
    const bool mate_is_far = result.wdl == Wdl::Loss && result.dtm > 4;
    if (gains && bare && mate_is_far && position.board().orthogonal_sliders()) break;
  }
  return line;
}

}  // namespace

Wdl value_for(SolveContext& context, const Position& position, Colour side) {
  const Wdl wdl = context.tablebase().wdl(position);
  return position.turn() == side ? wdl : -wdl;
}

SolverResult look_up(SolveContext& context, const Position& position, Colour side, Wdl least) {
  const Wdl value = value_for(context, position, side);
  const bool holds = value >= least;
  SolverResult result = holds ? proved(Method::EndgameTable) : disproved(Method::EndgameTable, {});
  if (holds && position.turn() != side) return result;
  result.line = table_line(context.tablebase(), position, holds ? side : ~side);
  if (holds) return result;
  const std::string moves = numbered(
      position, std::span(result.line).first(std::min<std::size_t>(result.line.size(), 5)), context.style);
  if (result.line.empty()) {
    result.reason = position.in_check() ? "it is checkmate" : "it is stalemate";
  } else if (position.turn() == side) {
    result.reason = value == Wdl::Draw ? "the position is a draw" : "the position is lost";
  } else {
    result.reason =
        fmt::format("{} {} with {}", name_of(~side), value == Wdl::Draw ? "draws" : "wins", moves);
  }
  return result;
}

OtherKeys table_other_keys(SolveContext& context, const Position& position, Move key, Wdl least) {
  return other_keys_where(position, key, [&](Move move) {
    return value_for(context, position.after(move), position.turn()) >= least;
  });
}

}  // namespace caxton
