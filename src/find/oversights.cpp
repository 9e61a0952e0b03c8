#include "find/oversights.hpp"

#include "check/clean_check.hpp"
#include "check/provers/spoils.hpp"
#include "chess/movegen.hpp"
#include "solve/lesson/lesson_moves.hpp"
#include "solve/mate/mate_in_one.hpp"

namespace caxton {
namespace {

std::optional<Finding> one_move_finding(const Position& position, const Claim& claim, Move key,
                                        Solvers& solvers) {
  const auto checked = check_cleanly({.start = position,
                                      .claim = claim,
                                      .solution = {&key, 1},
                                      .may_have_other_keys = true,
                                      .may_stay_behind = true},
                                     solvers);
  if (!checked || !names_same_prize(claim, checked->trade)) return std::nullopt;
  const Goal goal{{claim}};
  return Finding{.goal = goal,
                 .solution = {key},
                 .theme = claim.kind == GoalKind::Mate ? "" : "hanging piece",
                 .has_other_keys = checked->keys.size() > 1};
}

}  // namespace

std::optional<Finding> oversight_at(const PlayedMove& played, Solvers& solvers) {
  const Position& position = played.before;
  if (played.move.is_null() || is_checkmate(position.after(played.move))) return std::nullopt;
  if (const Move mate = mate_in_one(position); !mate.is_null())
    return one_move_finding(position, {GoalKind::Mate, 1}, mate, solvers);
  const int taken =
      points_won_by(position, played.move) - exchange_gain(position.after(played.move), played.move.to());
  std::vector<Move> captures;
  for (const Move move : legal_captures(position)) {
    if (move.kind() == MoveKind::Plain && position.victim(move) > Role::Pawn &&
        move.to() != played.move.to() && points_won_by(position, move) > taken &&
        lands_safely(position, move))
      captures.push_back(move);
  }
  std::ranges::stable_sort(captures, std::greater(),
                           [&](Move move) { return points_won_by(position, move); });
  for (const Move capture : captures) {
    const Claim prize =
        spoils_between(position.board(), position.after(capture).board(), position.turn()).greatest_prize();
    for (const Claim& claim : {prize, Claim{GoalKind::Material}}) {
      if (auto finding = one_move_finding(position, claim, capture, solvers)) return finding;
    }
  }
  return std::nullopt;
}

}  // namespace caxton
