#include "solve/material/material_search.hpp"

#include "chess/movegen.hpp"
#include "chess/processor.hpp"
#include "solve/mate/mate_in_one.hpp"
#include "solve/move_order.hpp"

namespace caxton {
namespace {

/// Down to this depth past the horizon, a capture that checks is tried however small, and a mate is seen.
constexpr int last_checking_depth = -4;

/// The greatest gain first, and with the least man.
MoveOrder greediest_first(const Position& position, const MoveList& moves) {
  return {moves, [&](Move move) { return 16 * points_won_by(position, move) - role_points[move.role()]; }};
}

}  // namespace

MaterialSearch::Finding MaterialSearch::search(const Position& position, int depth) {
  extensible_plies_ = 2 * depth + 4;
  const Node root{.position = position,
                  .gain = spoils_.gain(position),
                  .depth = std::max(depth, 1),
                  .in_check = position.in_check()};
  if (is_dead(position) || is_stalemate(position)) return {Answer::No};
  path_[0] = position.key();
  const Entry* known = table_.find(path_[0]);
  const Move move = successful_move(root, known != nullptr ? known->move : Move{});
  if (budget_.exhausted()) return {};
  if (!move.is_null()) table_.claim(path_[0]).move = move;
  return {move.is_null() == is_winner(root) ? Answer::No : Answer::Yes, move};
}

CAXTON_FLAT inline MaterialSearch::Node MaterialSearch::child(const Node& node, Move move, int depth) const {
  const int points = points_won_by(node.position, move);
  const bool reversible = points == 0 && move.role() != Role::Pawn && !move.is_null();
  Node next{node.position.after(move),
            node.gain + (is_winner(node) ? points : -points),
            depth,
            node.ply + 1,
            reversible ? node.reversible + 1 : 0,
            move.is_null()};
  next.in_check = next.position.in_check();
  return next;
}

bool MaterialSearch::repeats(const Node& node, PositionKey key) const {
  for (int back = 4; back <= node.reversible; back += 2) {
    if (path_[node.ply - back] == key) return true;
  }
  return false;
}

bool MaterialSearch::succeeds(const Node& node) {
  budget_.spend();
  const Position& position = node.position;
  if (is_dead(position) || node.ply >= deepest_ply) return !is_winner(node);
  const PositionKey key = position.key();
  if (repeats(node, key)) return !is_winner(node);
  path_[node.ply] = key;
  if (budget_.exhausted()) return false;
  if (node.in_check) return node.depth > 0 ? succeeds_in_depth(node, key) : succeeds_by_evading(node);

  // At the last ply, a quiet move would only let a content opponent stop where he is.
  const bool success = is_content(node) ? node.depth <= 0 || succeeds_in_depth(node, key)
                       : node.depth > 1 ? succeeds_in_depth(node, key)
                                        : succeeds_by_force(node);
  // Stalemate counts for the defender, so it is looked for only where he would lose otherwise.
  return success == is_winner(node) && !has_legal_move(position) ? !success : success;
}

bool MaterialSearch::succeeds_in_depth(const Node& node, PositionKey key) {
  const Entry* known = table_.find(key);
  if (known != nullptr && known->depth >= node.depth) return known->succeeds;
  const Move hint = known != nullptr ? known->move : Move{};
  const bool passes = succeeds_by_passing(node);
  const Move move = passes ? hint : successful_move(node, hint);
  const bool success = passes || !move.is_null();
  if (!budget_.exhausted())
    table_.claim(key) = {key, success ? move : hint, static_cast<std::int8_t>(node.depth), success};
  return success;
}

bool MaterialSearch::succeeds_by_passing(const Node& node) {
  if (node.in_check || node.passed || !is_content(node)) return false;
  // With few moves to choose from, having to move may be the very trouble.
  const Board& board = node.position.board();
  const Bitboard pieces = board.men(node.position.turn()) - board.men(Role::Pawn) - board.men(Role::King);
  if (!pieces || (!pieces.several() && count_legal_moves(node.position) < 12)) return false;
  const int depth = node.depth - (node.depth > 6 ? 4 : 3);
  return !succeeds(child(node, Move{}, std::max(depth, 0)));
}

bool MaterialSearch::succeeds_by_evading(const Node& node) {
  MoveOrder order = greediest_first(node.position, legal_moves(node.position));
  while (const auto move = order.next()) {
    if (!succeeds(child(node, *move, node.depth - 1))) return true;
  }
  return false;
}

Bitboard MaterialSearch::worth_taking(const Node& node) const {
  const Board& board = node.position.board();
  const int needed = is_winner(node) ? spoils_.least_gain() - node.gain : node.gain - spoils_.points() + 1;
  Bitboard men;
  for (const Role role : {Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen}) {
    if (role_points[role] >= needed) men |= board.men(role);
  }
  return men & board.men(~node.position.turn());
}

bool MaterialSearch::succeeds_by_force(const Node& node) {
  const Position& position = node.position;
  auto [checks, tries] = forcing_moves(position, worth_taking(node));
  for (const Move check : checks) {
    if (node.depth >= 0 || points_won_by(position, check) > 0) tries.push_back(check);
  }
  const bool sees_checks = node.depth >= last_checking_depth;
  MoveOrder order = greediest_first(position, tries);
  while (const auto move = order.next()) {
    // Sacrifices and underpromotions are left to the next depth.
    if (node.depth <= 0 && (move->underpromotes() || loses_by_exchange(position, *move))) continue;
    const Node next = child(node, *move, node.depth - 1);
    // A capture that is too small lets the other side stop where it is, unless it checks.
    if (is_content(next) && !(sees_checks && next.in_check)) continue;
    if (!succeeds(next)) return true;
  }
  return node.depth < 0 && sees_checks && !checks.empty() && !mate_in_one(position).is_null();
}

int MaterialSearch::promise(const Node& node, Move move, Bitboard guarded) const {
  constexpr int rung = 1 << 20;
  const int points = points_won_by(node.position, move);
  const int risked = guarded.has(move.to()) ? role_points[move.becomes()] : 0;
  if (points > 0) return (points >= risked ? 4 : 2) * rung + 64 * points - role_points[move.role()];
  if (move == killers_[node.ply]) return 3 * rung;
  const int escape = guarded.has(move.from()) ? 16 * role_points[move.role()] : 0;
  return (risked > 0 ? 0 : rung) + escape +
         std::min(history_[node.position.turn()][move.role()][move.to()], rung / 2);
}

Move MaterialSearch::successful_move(const Node& node, Move hint) {
  const Position& position = node.position;
  const int depth = node.depth - (node.in_check && node.ply < extensible_plies_ ? 0 : 1);
  if (!hint.is_null() && is_legal(position, hint) && !succeeds(child(node, hint, depth))) return hint;

  const Board& board = position.board();
  const Colour us = position.turn();
  const Bitboard guarded = board.stepper_attacks(~us) | board.slider_attacks(~us, board.occupied());
  MoveOrder order(legal_moves(position), [&](Move move) { return promise(node, move, guarded); });
  while (const auto move = order.next()) {
    if (*move == hint || succeeds(child(node, *move, depth))) continue;
    if (points_won_by(position, *move) == 0 && !node.in_check) {
      killers_[node.ply] = *move;
      history_[us][move->role()][move->to()] += node.depth;
    }
    return *move;
  }
  return {};
}

}  // namespace caxton
