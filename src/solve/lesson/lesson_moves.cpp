#include "solve/lesson/lesson_moves.hpp"

#include <algorithm>

#include "chess/movegen.hpp"
#include "chess/teaching_moves.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

bool moves_piece_on(Move move, Square square) {
  return move.from() == square || (move.kind() == MoveKind::Castling && move.rook_from() == square);
}

/// A check only puts a capture off, so the King that is in check is left out.
int loss_on(const Position& position, Square square) {
  if (!position.in_check() || !has_legal_move(position)) return exchange_gain(position, square);
  Setup setup = position.setup();
  setup.board.clear(position.king(position.turn()));
  return std::max(exchange_gain(position, square), exchange_gain(Position::teaching(setup), square));
}

}  // namespace

bool lands_safely(const Position& position, Move move) {
  return cheapest_capture(position.after(move), move.to()).is_null();
}

Bitboard safe_squares(const Setup& setup, Square from) {
  const Position position = with_turn_of(setup, from);
  Bitboard safe;
  for (const Move move : legal_moves(position)) {
    if (move.from() == from && !move.is_chess960_castling() && lands_safely(position, move))
      safe |= move.to();
  }
  return safe;
}

MoveList attacking_moves(const Position& position, Square target) {
  return legal_moves(position).where([&](Move move) {
    return move.victim_square() != target &&
           position.after(move).board().attackers(position.turn(), target).has(move.to()) &&
           lands_safely(position, move);
  });
}

MoveList protecting_moves(const Position& position, Square square) {
  return legal_moves(position).where([&](Move move) {
    return !moves_piece_on(move, square) && position.after(move).board().attackers(position.turn(), square);
  });
}

bool is_en_prise(const Position& position, Square square) {
  return exchange_gain(Position::teaching({position.board(), ~position.turn()}), square) > 0;
}

std::optional<Rescue> rescue_by(const Position& position, Move move, Square square) {
  const Colour us = position.turn();
  const Position after = position.after(move);
  const bool moves_away = moves_piece_on(move, square);
  const Square mover = moves_away && move.from() != square ? move.rook_to() : move.to();
  if (exchange_gain(after, mover) > points_won_by(position, move) ||
      (!moves_away && loss_on(after, square) > 0))
    return std::nullopt;
  const Board& board = position.board();
  const Bitboard attackers = board.attackers(~us, square);
  if (position.victim(move) && attackers.has(move.victim_square())) return Rescue::Taking;
  if (moves_away) return Rescue::Leaving;
  if (attackers - after.board().attackers(~us, square)) return Rescue::Blocking;
  // A guard may stand behind another, or behind the attacker.
  const Bitboard screens = attackers | board.attackers(us, square);
  const auto guards = [&](const Board& on) { return on.attackers(us, square, on.occupied() - screens); };
  return guards(after.board()) - guards(board) ? Rescue::Guarding : Rescue::Otherwise;
}

MoveList saving_moves(const Position& position, Square square) {
  return legal_moves(position).where(
      [&](Move move) { return rescue_by(position, move, square).has_value(); });
}

MoveList free_captures(const Position& position) {
  return legal_captures(position).where(
      [&](Move move) { return position.victim(move) > Role::Pawn && lands_safely(position, move); });
}

MoveList checking_moves(const Position& position, Bitboard movers, bool only_safe) {
  return legal_moves(position).where([&](Move move) {
    const Position after = position.after(move);
    const bool is_by_mover =
        movers.has(move.from()) || (move.kind() == MoveKind::Castling && movers.has(move.rook_from()));
    if (!is_by_mover || after.turn() == position.turn() || !after.in_check()) return false;
    const Bitboard exposed = after.checkers() | move.to();
    return !only_safe || std::ranges::none_of(legal_captures(after), [&](Move reply) {
      return after.victim(reply) && exposed.has(reply.victim_square());
    });
  });
}

}  // namespace caxton
