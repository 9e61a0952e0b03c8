/// Checks an exercise that Caxton itself has made.
#pragma once

#include "check/checked.hpp"
#include "check/provers/solvers.hpp"

namespace caxton {

struct MadeExercise {
  Position start;
  Claim claim;
  std::span<const Move> solution;  ///< Empty for the checker to find.
  bool may_have_other_keys = false;
  Move wrong_choice{};           ///< To be offered beside the solution's first move.
  bool may_stay_behind = false;  ///< The solver may still be losing after it.
};

/// Nothing unless it is backed, and `check` would have no word to say about it. It then has a solution.
[[nodiscard]] std::optional<CheckedQuestion> check_cleanly(const MadeExercise& exercise, Solvers& solvers);

}  // namespace caxton
