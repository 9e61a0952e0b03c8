/// One attempt at an exercise of each kind. Most attempts fail, and the caller tries again.
#pragma once

#include "document/goal.hpp"
#include "generate/dealer.hpp"
#include "notation/notation.hpp"

namespace caxton {

struct Order {
  int level = 1;
  Role role = Role::Rook;  ///< Of the piece that the exercise is about.
  int pieces = 0;          ///< On the board.
  bool is_bare = false;    ///< Pieces that do not bear on the answer come off again.
  /// Which sort of answer it has, such as Yes or No. Left to chance, the easiest to find would crowd out the
  /// rest.
  int variant = 0;
  MoveStyle style{Notation::Algebraic};
};

/// Its board is the dealer's.
struct Made {
  Claim claim;
  std::string solution;
  Move key{};  ///< In place of a solution, where the checker must confirm it and find the play.
  Colour turn = Colour::White;
  Bitboard castling;
};

using Maker = std::optional<Made>(const Order& order, Dealer& dealer);

Maker make_name, make_reach, make_attackers, make_defenders, make_undefended, make_route, make_capture_all,
    make_count;
Maker make_safe_squares, make_attack, make_protect, make_save, make_check;
Maker make_place, make_escape, make_mate_in_one, make_mate_in_two, make_is_mate, make_is_stalemate,
    make_castling, make_defence;
Maker make_gain, make_fork, make_pin, make_skewer, make_discovery;

/// Adds both Kings and other pieces, as in a game. False if the position is not legal, or has a check.
[[nodiscard]] bool fill_as_game(const Order& order, Dealer& dealer);
/// Where a piece of this side would attack `target` from, on an empty board.
[[nodiscard]] inline Bitboard squares_that_aim(Piece piece, Square target) {
  return attacks_of({~piece.colour, piece.role}, target, {});
}
/// With White to move and nobody in check.
[[nodiscard]] std::optional<Position> calm_position(const Board& board);

/// "d4 e5"
[[nodiscard]] std::string square_names(const auto& squares) {
  std::string names;
  for (const Square square : squares) names.append(names.empty() ? "" : " ").append(name_of(square));
  return names;
}

}  // namespace caxton
