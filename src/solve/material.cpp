#include "solve/material.hpp"

namespace caxton {

int material_balance(const Position& position, Colour side) {
  const Board& board = position.board();
  int balance = 0;
  for (const Role role : all_roles)
    balance += role_points[role] * (board.men(side, role).count() - board.men(~side, role).count());
  return balance;
}

Spoils::Spoils(const Position& start, Colour winner, int points)
    : start_(start.board()), winner_(winner), baseline_(material_balance(start, winner)), points_(points) {}

bool Spoils::has_named_man(const Board& board) const {
  for (const Role role : {Role::Knight, Role::Rook, Role::Queen}) {
    if (!accepted_[role]) continue;
    const auto count = [&](const Board& on, Colour side) {
      return (on.men(side, role) | (role == Role::Knight ? on.men(side, Role::Bishop) : Bitboard())).count();
    };
    const auto lost = [&](Colour side) { return count(start_, side) - count(board, side); };
    if (lost(~winner_) > std::max(0, lost(winner_))) return true;
  }
  return false;
}

}  // namespace caxton
