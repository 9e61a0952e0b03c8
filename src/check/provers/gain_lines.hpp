/// The play that shows a gain of material, or shows that it falls short.
#pragma once

#include "check/provers/material_probe.hpp"

namespace caxton {

/// Yes, with the line that reaches the target against the longest resistance.
[[nodiscard]] SolverResult gain_shown(SolveContext& context, const Position& position,
                                      const MaterialTarget& target, const DeepeningResult& deepened);

/// Other captures of the piece that has just moved, each played on to the target.
[[nodiscard]] std::vector<Line> other_captures(SolveContext& context, const LineCursor& keyed,
                                               const MaterialTarget& target, Move defence);

/// Both sides play for a gain of exactly this target, until it is on the board. The cursor must have a move.
[[nodiscard]] LineCursor play_for(SolveContext& context, LineCursor cursor, const MaterialTarget& target,
                                  int depth);

/// With the defender to move and a result of No: "after 1...Kh8 2. Nxc8 Qxc8 White wins only the Exchange".
[[nodiscard]] std::string describe_shortfall(SolveContext& context, const LineCursor& cursor,
                                             const MaterialTarget& target, const DeepeningResult& deepened);

}  // namespace caxton
