/// Answers from the endgame tables. Each function is for a position that they cover.
#pragma once

#include "check/provers/solve_context.hpp"

namespace caxton {

[[nodiscard]] Wdl value_for(SolveContext& context, const Position& position, Colour side);

/// Whether `side` has at least this value. Yes comes with best play, and No with the other side's.
[[nodiscard]] SolverResult look_up(SolveContext& context, const Position& position, Colour side, Wdl least);

/// The moves besides `key` that keep at least this value.
[[nodiscard]] OtherKeys table_other_keys(SolveContext& context, const Position& position, Move key,
                                         Wdl least);

}  // namespace caxton
