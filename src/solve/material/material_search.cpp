#include "solve/material/material_search.hpp"

#include "chess/movegen.hpp"
#include "chess/processor.hpp"
#include "solve/mate/mate_in_one.hpp"
#include "solve/move_order.hpp"

namespace caxton {
namespace {

/// Down to this depth past the horizon, a capture that checks is tried however small, and a mate is seen.
constexpr int last_checking_depth = -4;

/// Most valuable victim first, then least valuable attacker.
MoveOrder mvv_lva_order(const Position& position, const MoveList& moves) {
  return {moves, [&](Move move) { return 16 * points_won_by(position, move) - role_points[move.role()]; }};
}

}  // namespace

SolverResult MaterialSearch::search(const Position& position, int depth) {
  extensible_plies_ = 2 * depth + 4;
  const PlyState root{.position = position,
                      .gain = target_.gain(position),
                      .depth = std::max(depth, 1),
                      .in_check = position.in_check()};
  if (is_dead(position) || is_stalemate(position)) return {Answer::No};
  path_[0] = position.key();
  const Entry* known = table_.find(path_[0]);
  const Move move = successful_move(root, known != nullptr ? known->move : Move{});
  if (budget_.exhausted()) return {};
  if (!move.is_null()) table_.insert(path_[0]).move = move;
  return answer_with(move.is_null() == is_winner(root) ? Answer::No : Answer::Yes, move);
}

CAXTON_FLAT inline MaterialSearch::PlyState MaterialSearch::child(const PlyState& node, Move move,
                                                                  int depth) const {
  const int points = points_won_by(node.position, move);
  const bool reversible = points == 0 && move.role() != Role::Pawn && !move.is_null();
  PlyState next{node.position.after(move),
                node.gain + (is_winner(node) ? points : -points),
                depth,
                node.ply + 1,
                reversible ? node.reversible + 1 : 0,
                move.is_null()};
  next.in_check = next.position.in_check();
  return next;
}

bool MaterialSearch::repeats(const PlyState& node, PositionKey key) const {
  assert(node.reversible <= node.ply);
  for (int back = 4; back <= node.reversible; back += 2) {
    if (path_[node.ply - back] == key) return true;
  }
  return false;
}

bool MaterialSearch::succeeds(const PlyState& node) {
  budget_.spend();
  const Position& position = node.position;
  if (is_dead(position) || node.ply >= deepest_ply) return !is_winner(node);
  const PositionKey key = position.key();
  if (repeats(node, key)) return !is_winner(node);
  path_[node.ply] = key;
  if (budget_.exhausted()) return false;
  if (node.in_check) return node.depth > 0 ? main_search(node, key) : quiescence_in_check(node);

  // At the last ply, a quiet move would only let the opponent stand pat.
  const bool success = can_stand_pat(node) ? node.depth <= 0 || main_search(node, key)
                       : node.depth > 1    ? main_search(node, key)
                                           : quiescence(node);
  // Stalemate counts for the defender, so it is looked for only where the defender would lose otherwise.
  return success == is_winner(node) && !has_legal_move(position) ? !success : success;
}

bool MaterialSearch::main_search(const PlyState& node, PositionKey key) {
  const Entry* known = table_.find(key);
  if (known != nullptr && known->depth >= node.depth) return known->succeeds;
  const Move tt_move = known != nullptr ? known->move : Move{};
  const bool null_move_cutoff = null_move_search(node);
  const Move move = null_move_cutoff ? tt_move : successful_move(node, tt_move);
  const bool success = null_move_cutoff || !move.is_null();
  if (!budget_.exhausted())
    table_.insert(key) = {key, success ? move : tt_move, static_cast<std::int8_t>(node.depth), success};
  return success;
}

bool MaterialSearch::null_move_search(const PlyState& node) {
  if (node.in_check || node.after_null_move || !can_stand_pat(node)) return false;
  // With few moves to choose from, zugzwang is likely and a null move is unsound.
  const Board& board = node.position.board();
  const Bitboard pieces =
      board.pieces(node.position.turn()) - board.pieces(Role::Pawn) - board.pieces(Role::King);
  if (!pieces || (!pieces.several() && count_legal_moves(node.position) < 12)) return false;
  const int depth = node.depth - (node.depth > 6 ? 4 : 3);
  return !succeeds(child(node, Move{}, std::max(depth, 0)));
}

bool MaterialSearch::quiescence_in_check(const PlyState& node) {
  MoveOrder order = mvv_lva_order(node.position, legal_moves(node.position));
  while (const auto move = order.next()) {
    if (!succeeds(child(node, *move, node.depth - 1))) return true;
  }
  return false;
}

Bitboard MaterialSearch::useful_victims(const PlyState& node) const {
  const Board& board = node.position.board();
  const int needed = is_winner(node) ? target_.least_gain() - node.gain : node.gain - target_.points() + 1;
  Bitboard pieces;
  for (const Role role : {Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen}) {
    if (role_points[role] >= needed) pieces |= board.pieces(role);
  }
  return pieces & board.pieces(~node.position.turn());
}

bool MaterialSearch::quiescence(const PlyState& node) {
  assert(!node.in_check && !can_stand_pat(node));
  const Position& position = node.position;
  auto [checks, tries] = forcing_moves(position, useful_victims(node));
  for (const Move check : checks) {
    if (node.depth >= 0 || points_won_by(position, check) > 0) tries.push_back(check);
  }
  const bool sees_checks = node.depth >= last_checking_depth;
  MoveOrder order = mvv_lva_order(position, tries);
  while (const auto move = order.next()) {
    // Sacrifices and underpromotions are left to the next depth.
    if (node.depth <= 0 && (move->underpromotes() || see_is_negative(position, *move))) continue;
    const PlyState next = child(node, *move, node.depth - 1);
    // A capture that is too small lets the other side stand pat, unless it checks.
    if (can_stand_pat(next) && !(sees_checks && next.in_check)) continue;
    if (!succeeds(next)) return true;
  }
  return node.depth < 0 && sees_checks && !checks.empty() && !mate_in_one(position).is_null();
}

/// Good captures, then the killer move, then bad captures, then quiet moves by the history heuristic.
int MaterialSearch::move_score(const PlyState& node, Move move, Bitboard guarded) const {
  constexpr int tier = 1 << 20;
  const int points = points_won_by(node.position, move);
  const int risked = guarded.has(move.to()) ? role_points[move.becomes()] : 0;
  if (points > 0) return (points >= risked ? 4 : 2) * tier + 64 * points - role_points[move.role()];
  if (move == killers_[node.ply]) return 3 * tier;
  const int escape = guarded.has(move.from()) ? 16 * role_points[move.role()] : 0;
  return (risked > 0 ? 0 : tier) + escape +
         std::min(history_[node.position.turn()][move.role()][move.to()], tier / 2);
}

Move MaterialSearch::successful_move(const PlyState& node, Move tt_move) {
  const Position& position = node.position;
  // Check extension.
  const int depth = node.depth - (node.in_check && node.ply < extensible_plies_ ? 0 : 1);
  if (!tt_move.is_null() && is_legal(position, tt_move) && !succeeds(child(node, tt_move, depth)))
    return tt_move;

  const Board& board = position.board();
  const Colour us = position.turn();
  const Bitboard guarded = board.leaper_attacks(~us) | board.slider_attacks(~us, board.occupied());
  MoveOrder order(legal_moves(position), [&](Move move) { return move_score(node, move, guarded); });
  while (const auto move = order.next()) {
    if (*move == tt_move || succeeds(child(node, *move, depth))) continue;
    if (points_won_by(position, *move) == 0 && !node.in_check) {
      killers_[node.ply] = *move;
      history_[us][move->role()][move->to()] += node.depth;
    }
    return *move;
  }
  return {};
}

}  // namespace caxton
