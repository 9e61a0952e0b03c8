#include "check/goals/goals.hpp"

#include "check/goals/examine.hpp"

namespace caxton {

Outcome solve_exercise(const Exercise& exercise, Inquiry& inquiry) {
  Outcome outcome;
  if (exercise.goal.claims.size() == 1 && exercise.goal.kind() == GoalKind::Mate) {
    outcome = settle_mate(exercise, inquiry);
  } else {
    outcome.goal = exercise.goal;
    object(outcome, {Severity::Warning,
                     Code::Unverified,
                     {},
                     "no method applies to this goal",
                     "write `goal: none` to print it unchecked"});
  }
  outcome.effort = inquiry.effort;
  return outcome;
}

}  // namespace caxton
