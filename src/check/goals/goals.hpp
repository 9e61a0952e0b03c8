/// The goals that are reached by playing moves. Each has a file beside this one and a line in `goals.cpp`.
#pragma once

#include "check/goals/inquiry.hpp"

namespace caxton {

/// Settles any of them, or a solution that has no goal.
[[nodiscard]] Outcome solve_exercise(const Exercise& exercise, Inquiry& inquiry);

[[nodiscard]] Outcome settle_mate(const Exercise& exercise, Inquiry& inquiry);

}  // namespace caxton
