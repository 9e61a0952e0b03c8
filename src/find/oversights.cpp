#include "find/oversights.hpp"

#include "check/clean_check.hpp"
#include "check/provers/spoils.hpp"
#include "chess/movegen.hpp"
#include "solve/lesson/lesson_moves.hpp"

namespace caxton {
namespace {

Finding finding_of(const Claim& claim, Move key, std::size_t keys) {
  const Goal goal{{claim}};
  return {.goal = goal,
          .solution = {key},
          .theme = claim.kind == GoalKind::Mate ? "" : "hanging piece",
          .has_other_keys = keys > 1};
}

std::optional<CheckedQuestion> check_move(const Position& position, const Claim& claim, Move key,
                                          Solvers& solvers) {
  return check_cleanly({.start = position,
                        .claim = claim,
                        .solution = {&key, 1},
                        .may_have_other_keys = true,
                        .may_stay_behind = true},
                       solvers);
}

}  // namespace

std::optional<Finding> oversight_at(const PlayedMove& played, Solvers& solvers) {
  const Position& position = played.before;
  if (played.move.is_null() || is_checkmate(position.after(played.move))) return std::nullopt;
  const MoveList mates =
      legal_checks(position).where([&](Move move) { return is_checkmate(position.after(move)); });
  if (!mates.empty()) return finding_of({GoalKind::Mate, 1}, mates[0], mates.size());
  const MoveList free = free_captures(position);
  const int taken =
      points_won_by(position, played.move) - exchange_gain(position.after(played.move), played.move.to());
  std::vector<Move> captures(free.begin(), free.end());
  std::erase_if(captures, [&](Move move) {
    return move.to() == played.move.to() || points_won_by(position, move) <= taken;
  });
  std::ranges::stable_sort(captures, std::greater(),
                           [&](Move move) { return points_won_by(position, move); });
  for (const Move capture : captures) {
    const auto gain = check_move(position, {GoalKind::Material}, capture, solvers);
    if (!gain) continue;
    const Spoils seen = spoils_between(position.board(), position.after(capture).board(), position.turn());
    const Claim prize = seen.greatest_prize();
    const auto named = std::ranges::all_of(gain->keys, [&](Move key) { return free.contains(key); })
                           ? check_move(position, prize, capture, solvers)
                           : std::nullopt;
    if (named && named->keys.size() == gain->keys.size() &&
        std::ranges::count(named->keys, played.move) == 0 && named->trade &&
        named->trade->values == seen.trade.values)
      return finding_of(prize, capture, named->keys.size());
    // Where other moves would win it later or win as much, or more falls after it, the task is only to see
    // it.
    if (!free.contains(played.move)) return finding_of({GoalKind::FreePiece}, capture, 1);
  }
  return std::nullopt;
}

}  // namespace caxton
