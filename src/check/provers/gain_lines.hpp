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

/// The pieces that change hands from the target's start, with best play on from the cursor. Nothing if that
/// play mates, or if a deeper search does not confirm it.
[[nodiscard]] std::optional<Trade> trade_after(SolveContext& context, const LineCursor& cursor,
                                               const MaterialTarget& target);

/// With the defender to move and a result of No: "after 1...Kh8 2. Nxc8 Qxc8 White wins only the Exchange".
[[nodiscard]] std::string describe_shortfall(SolveContext& context, const LineCursor& cursor,
                                             const MaterialTarget& target, const DeepeningResult& deepened);

}  // namespace caxton
