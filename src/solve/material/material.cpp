#include "solve/material/material.hpp"

#include "chess/movegen.hpp"
#include "chess/processor.hpp"

namespace caxton {

int material_balance(const Position& position, Colour side) {
  const Board& board = position.board();
  int balance = 0;
  for (const Role role : all_roles)
    balance += role_points[role] * (board.pieces(side, role).count() - board.pieces(~side, role).count());
  return balance;
}

Move cheapest_capture(const Position& position, Square square) {
  Move least{};
  for (const Move move : legal_captures(position)) {
    if (move.victim_square() == square && position.victim(move) &&
        (least.is_null() || role_points[move.role()] < role_points[least.role()]))
      least = move;
  }
  return least;
}

int exchange_gain(const Position& position, Square square) {
  const Move least = cheapest_capture(position, square);
  if (least.is_null()) return 0;
  return std::max(0, points_won_by(position, least) - exchange_gain(position.after(least), least.to()));
}

CAXTON_FLAT bool see_is_negative(const Position& position, Move move) {
  const int at_stake = role_points[move.becomes()] - points_won_by(position, move);
  if (at_stake <= 0) return false;
  const Board& board = position.board();
  const Colour us = position.turn();
  const Bitboard blockers = board.occupied() - move.from();
  Bitboard takers = board.attackers(~us, move.to(), blockers);
  if (!takers) return false;
  const Square king = position.king(~us);
  const Bitboard pinned = board.slider_blockers(king, us);
  takers -= pinned - line_through(king, move.to());
  if (!takers || pinned.has(move.from())) return false;
  if (!(board.attackers(us, move.to(), blockers) - move.from())) return true;
  for (const Role role : {Role::Pawn, Role::Knight, Role::Bishop, Role::Rook}) {
    if (takers & board.pieces(role)) return role_points[role] < at_stake;
  }
  return false;
}

MaterialTarget::MaterialTarget(const Position& start, Colour winner, int points)
    : start_(start.board()), winner_(winner), baseline_(material_balance(start, winner)), points_(points) {}

bool MaterialTarget::has_named_piece(const Board& board) const {
  const auto lost = [&](Colour side, Role role) {
    const auto count = [&](const Board& on) {
      return (on.pieces(side, role) | (role == Role::Knight ? on.pieces(side, Role::Bishop) : Bitboard()))
          .count();
    };
    return count(start_) - count(board);
  };
  const auto is_won = [&](Role role) { return lost(~winner_, role) > std::max(0, lost(winner_, role)); };
  for (const Role role : {Role::Knight, Role::Rook, Role::Queen}) {
    if (accepted_[role] && is_won(role)) return true;
  }
  return accepts_whole_rook_ && is_won(Role::Rook) &&
         lost(winner_, Role::Knight) <= lost(~winner_, Role::Knight);
}

}  // namespace caxton
