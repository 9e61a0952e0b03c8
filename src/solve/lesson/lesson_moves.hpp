/// The moves with which a beginner keeps a piece safe, attacks, guards, saves or checks. None needs a legal
/// position.
#pragma once

#include <optional>

#include "chess/position.hpp"

namespace caxton {

/// Whether no legal reply takes the piece that has moved.
[[nodiscard]] bool lands_safely(const Position& position, Move move);

/// The squares of `reach_of` on which that piece lands safely. There must be a piece on `from`.
[[nodiscard]] Bitboard safe_squares(const Setup& setup, Square from);

/// They land safely, and the piece that has moved then attacks the enemy on `target`.
[[nodiscard]] MoveList attacking_moves(const Position& position, Square target);

/// Those of other pieces after which the mover's piece on `square` is guarded.
[[nodiscard]] MoveList protecting_moves(const Position& position, Square square);

/// Whether the opponent, if it were his turn, would gain by the captures on the square of the mover's piece.
[[nodiscard]] bool is_en_prise(const Position& position, Square square);

/// A pin of the attacker, say, saves a piece `Otherwise`.
enum class Rescue : std::uint8_t { Taking, Leaving, Guarding, Blocking, Otherwise };

/// How the move saves the mover's piece on `square`. Nothing if that piece is still lost, or the one that
/// moves is lost in its place.
[[nodiscard]] std::optional<Rescue> rescue_by(const Position& position, Move move, Square square);
[[nodiscard]] MoveList saving_moves(const Position& position, Square square);

/// Those of a piece above a Pawn that land safely.
[[nodiscard]] MoveList free_captures(const Position& position);

/// The checks by the pieces on `movers`. After a safe one, neither that piece nor one that checks can be
/// taken.
[[nodiscard]] MoveList checking_moves(const Position& position, Bitboard movers, bool only_safe);

}  // namespace caxton
