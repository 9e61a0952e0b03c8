/// The themes in which one move prepares a later one. Each function says whether `step` is that first move.
/// Where the line stops after it, a move that could have the point is accepted.
#pragma once

#include "check/provers/solve_context.hpp"
#include "check/themes/solver_move.hpp"

namespace caxton {

[[nodiscard]] bool attracts(const SolverMove& step);
[[nodiscard]] bool clears(const SolverMove& step);
[[nodiscard]] bool interferes(const SolverMove& step);
/// An in-between move.
[[nodiscard]] bool comes_between(const SolverMove& step);
[[nodiscard]] bool traps(const SolverMove& step);

/// The defender is not in check, and has few moves.
[[nodiscard]] bool may_be_zugzwang(const SolverMove& step);
/// A pass would save the defender, by a mate search, a table or the engine. True where none of them can tell.
[[nodiscard]] bool is_zugzwang(const SolverMove& step, SolveContext& context);

}  // namespace caxton
