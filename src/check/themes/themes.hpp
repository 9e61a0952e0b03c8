/// Checks that a solution shows the themes that are named for it.
#pragma once

#include "base/diagnostic.hpp"
#include "check/provers/solvers.hpp"
#include "notation/score.hpp"

namespace caxton {

/// Reports each known theme that the main line does not show for `solver`. Other themes are not checked.
void check_themes(std::span<const SourceText> themes, const Score& solution, Colour solver, Solvers& solvers,
                  Diagnostics& diagnostics);

}  // namespace caxton
