#include "check/clean_check.hpp"

#include "check/check_question.hpp"
#include "notation/write/writer.hpp"

namespace caxton {

std::optional<CheckedQuestion> check_cleanly(const MadeExercise& exercise, Solvers& solvers) {
  const auto& [start, claim, solution, may_have_other_keys, wrong_choice, may_stay_behind] = exercise;
  const Goal goal{{claim}};
  Item item;
  auto& question = item.edit<Question>();
  question = {.goal = written_goal(goal), .solution = {write_moves(start, solution, {})}};
  if (may_have_other_keys) question.unique = false;
  if (!wrong_choice.is_null())
    question.choices = {{write_move(start, solution[0], {})}, {write_move(start, wrong_choice, {})}};
  Diagnostics diagnostics;
  CheckedQuestion checked = check_question({item, start, goal}, solvers, diagnostics);
  const bool is_clean = std::ranges::all_of(diagnostics.all(), [&](const Diagnostic& found) {
    return exercise.may_stay_behind && found.code == Code::StillLosing;
  });
  if (!is_clean || checked.verdict < Verdict::Supported || !checked.solution) return std::nullopt;
  return checked;
}

}  // namespace caxton
