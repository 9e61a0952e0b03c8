/// The solver's moves in a line, and the facts about a board that themes and tactics are made of.
#pragma once

#include "notation/score.hpp"

namespace caxton {

/// One of the solver's moves, with the rest of the line.
struct SolverMove {
  Position before;
  Move move;
  Position after;
  std::span<const Move> rest;
  bool is_key = false;

  [[nodiscard]] Colour us() const { return before.turn(); }
};

/// They point into `moves`.
[[nodiscard]] std::vector<SolverMove> solver_moves(Position position, std::span<const Move> moves,
                                                   Colour solver);
/// The squares that the solver's later moves go to.
[[nodiscard]] Bitboard later_targets(const SolverMove& step);

/// The points of the piece on `square`, with the King above all.
[[nodiscard]] int rank_among_pieces(const Board& board, Square square);
[[nodiscard]] Bitboard reach_of(const Board& board, Square square, Colour side);
[[nodiscard]] inline Bitboard sliders_of(const Board& board, Colour side) {
  return (board.diagonal_sliders() | board.orthogonal_sliders()) & board.pieces(side);
}
/// Whether an attack by the piece on `from` is a threat to the piece on `square`: it is worth more, or has
/// too few defenders.
[[nodiscard]] bool is_threatened(const Board& board, Square square, Square from, Colour attacker);

/// A slider with two enemy pieces in a row on its line.
struct LineUp {
  Square slider;
  Square front;
  Square back;
  bool operator==(const LineUp&) const = default;
};
[[nodiscard]] std::vector<LineUp> line_ups(const Board& board, Colour us);

/// A check along the back rank, on a King that has its own pieces in front of it.
[[nodiscard]] bool is_back_rank_check(const Position& mated);
[[nodiscard]] bool smothers(const SolverMove& step);

}  // namespace caxton
