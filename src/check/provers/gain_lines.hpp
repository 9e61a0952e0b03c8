/// The play that shows a gain of material, or shows that it falls short.
#pragma once

#include "check/provers/material_probe.hpp"

namespace caxton {

/// Yes, with the line that reaches the target against the longest resistance.
[[nodiscard]] SolverResult gain_shown(SolveContext& context, const Position& position,
                                      const MaterialTarget& target, const DeepeningResult& deepened);

/// With the defender to move and a result of No: "after 1...Kh8 2. Nxc8 Qxc8 White wins only the Exchange".
[[nodiscard]] std::string describe_shortfall(SolveContext& context, const LineCursor& cursor,
                                             const MaterialTarget& target, const DeepeningResult& deepened);

}  // namespace caxton
