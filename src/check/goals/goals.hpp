/// The goals that are reached by playing moves. Each has a file beside this one and a line in `goals.cpp`.
#pragma once

#include "check/provers/inquiry.hpp"

namespace caxton {

/// Settles any of them, or a solution that has no goal.
[[nodiscard]] Outcome solve_exercise(const Exercise& exercise, Inquiry& inquiry);

/// What a judge is made from.
struct Case {
  const Exercise& exercise;
  Claim claim;
  Colour solver;
  Inquiry& inquiry;
};

using JudgePointer = std::unique_ptr<Judge>;

[[nodiscard]] JudgePointer mate_judge(const Case& one);
/// This and the next take in every claim of their kind that the exercise's goal has.
[[nodiscard]] JudgePointer material_judge(const Case& one);
[[nodiscard]] JudgePointer forced_draw_judge(const Case& one);
[[nodiscard]] JudgePointer win_judge(const Case& one);
[[nodiscard]] JudgePointer draw_judge(const Case& one);
[[nodiscard]] JudgePointer best_move_judge(const Case& one);
[[nodiscard]] JudgePointer defence_judge(const Case& one);
/// Holds where each defence allows the goal of one of them.
[[nodiscard]] JudgePointer either_judge(std::vector<JudgePointer> judges, Inquiry& inquiry);

}  // namespace caxton
