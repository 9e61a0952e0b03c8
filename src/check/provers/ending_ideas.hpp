/// The ideas for which endings are taught, and which the most stubborn play often passes by.
#pragma once

#include "check/provers/solve_context.hpp"

namespace caxton {

/// The play to Lucena's bridge, from a won position of Rook and Pawn against Rook with the defender to move.
/// He checks whenever he can. Empty if the solver's King is not in front of a Pawn on the seventh rank, or no
/// such line keeps the win.
[[nodiscard]] std::vector<Move> bridge_line(SolveContext& context, const Position& position);

/// The moves by which queening in place of this promotion ends in stalemate: at once, or after a sacrifice
/// that must be taken. Empty if it does not.
[[nodiscard]] std::vector<Move> stalemate_after_queening(SolveContext& context, const Position& position,
                                                         Move promotion);

}  // namespace caxton
