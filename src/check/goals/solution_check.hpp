/// Checks every line of a solution, other keys and the choices against one goal.
#pragma once

#include "check/provers/solve_context.hpp"

namespace caxton {

/// `player` says whose moves are judged. A missing solution is found, and a short one completed.
[[nodiscard]] Judgement check_solution_tree(const Exercise& exercise, Judge& judge, GoalPlayer player,
                                            SolveContext& context);

/// With those of its variations.
[[nodiscard]] std::size_t count_plies(const Line& line);

}  // namespace caxton
