/// Caches the judgement of each exercise in a small file, so that it is not solved again.
#pragma once

#include "check/goals/exercise.hpp"
#include "check/provers/solvers.hpp"

namespace caxton {

/// From the cache, or else by solving it.
[[nodiscard]] Judgement solve_or_load(const Exercise& exercise, Solvers& solvers);

}  // namespace caxton
