/// A position as someone describes it, not yet validated.
#pragma once

#include "chess/board.hpp"

namespace caxton {

constexpr Square king_home(Colour side) { return square_at(FileE, relative_rank(side, Rank1)); }
constexpr Square rook_home(Colour side, Wing wing) {
  return square_at(wing == Wing::King ? FileH : FileA, relative_rank(side, Rank1));
}

struct Setup {
  Board board;
  Colour turn = Colour::White;
  Bitboard castling;  ///< The home squares of the Rooks that may castle.
  std::optional<Square> en_passant;
  int halfmove_clock = 0;
  int move_number = 1;

  bool operator==(const Setup&) const = default;
};

/// The castling rights that the board allows: those of each King and Rook at home.
[[nodiscard]] inline Bitboard possible_castling(const Board& board) {
  Bitboard rooks;
  for (const Colour side : both_colours) {
    if (!board.pieces(side, Role::King).has(king_home(side))) continue;
    for (const Wing wing : both_wings) rooks |= board.pieces(side, Role::Rook) & rook_home(side, wing);
  }
  return rooks;
}

}  // namespace caxton
