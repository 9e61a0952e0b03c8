/// What the board says of whether an advantage can be converted.
#pragma once

#include "check/provers/engine_probe.hpp"

namespace caxton {

/// Whether the move is a capture or a Pawn's.
[[nodiscard]] bool resets_clock(const Position& position, Move move);

/// Ten pieces or fewer.
[[nodiscard]] bool has_few_pieces(const Board& board);
[[nodiscard]] bool is_pawn_ending(const Board& board);

/// The pairs of Pawns that stand head to head.
[[nodiscard]] int blocked_pawns(const Board& board);

/// Whether Pawns may lock the pieces out, here or in the engine's line. An engine that plays the defence does
/// not aim for that, so its loss shows nothing.
[[nodiscard]] bool may_be_walled_in(const Position& position, const Evaluation& evaluation);

/// Whether a high score here may be one that play cannot convert: the position is an ending, or is blocked.
[[nodiscard]] bool may_be_fortress(const Position& position, const Evaluation& evaluation);

/// Whether `defender` has something that makes a fortress: a wall of Pawns or, against a single piece, a
/// blockade, a shelter or a cage for the other King. Without one, play that makes no progress may only be too
/// short for the win.
[[nodiscard]] bool has_makings_of_fortress(const Board& board, Colour defender);

/// For a side that is two points or more ahead: false in a blocked position, and in the endings where such a
/// lead often fails to win.
[[nodiscard]] bool is_won_on_material(const Position& position, Colour winner);

/// Whether `defender` is to move, has only a Rook or a Queen that can, and has a check with it. It may then
/// check for ever, since to take it is stalemate.
[[nodiscard]] bool has_desperado(const Position& position, Colour defender);

/// Whether wins with this material can take so long that engines score them as level.
[[nodiscard]] bool is_too_long_for_engine(const Position& position);

/// Whether the side has only the Pawns of one Rook's file, and Bishops that cannot drive a King from its
/// corner.
[[nodiscard]] bool has_only_wrong_pawns(const Board& board, Colour side);
/// Whether his King is in or beside the corner, against Rook's Pawns and at most Bishops of the wrong colour.
/// A bare King can then be neither mated nor driven out.
[[nodiscard]] bool holds_wrong_corner(const Board& board, Colour defender);

}  // namespace caxton
