#include "chess/teaching_moves.hpp"

#include "chess/generator.hpp"

namespace caxton {
namespace {

void add_moves_from(const Position& position, Square from, MoveList& moves) {
  const Board& board = position.board();
  const Piece piece{position.turn(), board.role_at(from)};
  const auto add = [&](Move move) {
    const bool is_safe = move.kind() == MoveKind::Castling || position.keeps_king_safe(move);
    if (is_safe && moves.size() < MoveList::capacity) moves.push_back(move);
    return false;
  };
  for (const Square to : board.targets(piece, from) - board.pieces(Role::King))
    piece.role == Role::Pawn ? for_pawn_moves(from, to, add) : add({piece.role, from, to});
  if (const auto passed = position.en_passant();
      passed && piece.role == Role::Pawn && pawn_attacks(piece.colour, from).has(*passed))
    add({Role::Pawn, from, *passed, MoveKind::EnPassant});
  if (piece.role != Role::King || (from != king_home(piece.colour) && !position.is_chess960())) return;
  for (const Wing wing : both_wings) {
    if (const Move castling = position.castling(from, wing); !castling.is_null()) add(castling);
  }
}

}  // namespace

MoveList teaching_moves(const Position& position) {
  MoveList moves;
  for (const Square from : position.board().pieces(position.turn())) add_moves_from(position, from, moves);
  return moves;
}

Position with_turn_of(Setup setup, Square square) {
  const Colour side = setup.board.at(square).value().colour;
  if (setup.turn != side) setup.en_passant.reset();
  setup.turn = side;
  return Position::teaching(setup);
}

Bitboard reach_of(const Setup& setup, Square from) {
  if (!setup.board.at(from)) return {};
  MoveList moves;
  add_moves_from(with_turn_of(setup, from), from, moves);
  Bitboard reached;
  for (const Move move : moves) {
    if (!move.is_chess960_castling()) reached |= move.to();
  }
  return reached;
}

}  // namespace caxton
