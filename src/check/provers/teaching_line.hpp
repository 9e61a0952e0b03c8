/// The play that shows a win: it goes on until the prize, the promotion or the mate is on the board.
#pragma once

#include "check/provers/solve_context.hpp"

namespace caxton {

/// From a won position with the defender to move, by a table or else by the engine. The main line takes the
/// defence that asks the most only moves of the solver, and other natural first defences are its variations.
/// Empty if the point is already made, or is too far off for the engine.
[[nodiscard]] Line teaching_line(SolveContext& context, const LineCursor& cursor);

/// A winning line that the solver starts, without what follows its point. A short mate is kept whole.
[[nodiscard]] std::vector<Move> up_to_the_point(const Position& start, std::vector<Move> line);

}  // namespace caxton
