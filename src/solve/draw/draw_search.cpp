#include "solve/draw/draw_search.hpp"

#include "chess/movegen.hpp"
#include "solve/material/material.hpp"
#include "solve/move_order.hpp"

namespace caxton {

SolverResult PerpetualSearch::search(const Position& position) {
  constexpr int most_checks = 48;
  const bool to_check = position.turn() == checker_;
  for (int checks = 2; checks <= most_checks && !budget_.exhausted();
       checks += changed_ ? 0 : 1 + checks / 4) {
    ++round_;
    changed_ = false;
    deferred_.clear();
    if (!(to_check ? checker_holds(position, checks) : every_reply_holds(position, checks)))
      return {Answer::No};
    const bool closed =
        std::ranges::all_of(deferred_, [&](const CheckState* node) { return node->round == round_; });
    if (!changed_ && closed)
      return answer_with(Answer::Yes, to_check ? nodes_[position.key()].check : Move{});
  }
  return {};
}

bool PerpetualSearch::every_reply_holds(const Position& position, int checks_left) {
  const MoveList replies = legal_moves(position);
  if (replies.empty()) return kinds_.stalemate || position.in_check();
  budget_.spend(replies.size());
  MoveOrder order(replies, [&](Move reply) { return points_won_by(position, reply); });
  while (const auto reply = order.next()) {
    if (!checker_holds(position.after(*reply), checks_left)) return false;
  }
  return true;
}

bool PerpetualSearch::checker_holds(const Position& position, int checks_left) {
  CheckState& node = nodes_[position.key()];
  if (node.lost) return false;
  if (node.round == round_) return true;
  if (kinds_.stalemate && (is_dead(position) || is_stalemate(position))) return true;
  const MoveList checks = legal_checks(position);
  if (!checks.empty() && (checks_left == 0 || budget_.exhausted())) {
    deferred_.push_back(&node);
    return true;
  }
  node.round = round_;
  budget_.spend(checks.size());
  MoveOrder order(checks, [&](Move check) {
    const Position next = position.after(check);
    return -count_legal_moves(next) - (next.board().attackers(next.turn(), check.to()) ? 4 : 0);
  });
  for (int index = 0; const auto check = order.next(); ++index) {
    if (index < node.refuted) continue;
    node.check = *check;
    if (every_reply_holds(position.after(*check), checks_left - 1)) return true;
    ++node.refuted;
  }
  node.lost = changed_ = true;
  return false;
}

SolverResult StalemateSearch::search(const Position& position, int moves) {
  const bool to_force = position.turn() == forcer_ && has_legal_move(position);
  for (int depth = to_force ? 1 : 0; depth <= moves; ++depth) {
    const Move move = to_force ? forcing_move(position, depth) : Move{};
    if (to_force ? !move.is_null() : forced(position, depth)) return answer_with(Answer::Yes, move);
    if (budget_.exhausted()) return {};
  }
  return {Answer::No};
}

bool StalemateSearch::forced(const Position& position, int moves) {
  budget_.spend();
  if (!has_legal_move(position)) return !position.in_check();
  if (position.turn() == forcer_) return moves > 0 && !forcing_move(position, moves).is_null();
  return std::ranges::all_of(legal_moves(position),
                             [&](Move reply) { return forced(position.after(reply), moves); });
}

Move StalemateSearch::forcing_move(const Position& position, int moves) {
  if (budget_.exhausted()) return {};
  const PositionKey key = position.key();
  if (const auto known = fails_within_.find(key); known != fails_within_.end() && known->second >= moves)
    return {};
  for (const Move move : legal_moves(position)) {
    if (forced(position.after(move), moves - 1)) return move;
  }
  if (!budget_.exhausted()) fails_within_[key] = moves;
  return {};
}

}  // namespace caxton
