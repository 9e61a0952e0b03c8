#include "check/goals/other_side.hpp"

#include <fmt/format.h>

#include "check/cache/result_cache.hpp"
#include "check/goals/question_reader.hpp"

namespace caxton {
namespace {

bool works_for_other_side(const QuestionInput& question, bool was_legal, Solvers& solvers) {
  constexpr int longest_sought_mate = 3;
  Setup setup = question.position.setup();
  setup.turn = ~setup.turn;
  setup.en_passant.reset();
  const auto turned = Position::from(setup, LastMove::MayBeImpossible);
  if (!turned) return false;
  Exercise exercise{.start = *turned, .goal = question.goal.value_or(Goal{}), .unique = false};
  if (const SourceText& text = solution_text(question.item); !text.empty()) {
    // Without its number, since "1..." and "1." each name a side.
    const std::size_t first = std::min(text.value.find_first_not_of("0123456789. "), text.value.size());
    const std::string_view moves =
        std::string_view(text.value).substr(text.value.starts_with("0") ? 0 : first);
    ScoreReading reading = read_score(moves, *turned, {question.item.language_of(text)});
    if (reading.score.main.plies.empty()) return false;
    if (!was_legal) return true;
    if (reading.failed()) return false;
    exercise.solution = std::move(reading.score.main);
  } else if (!question.goal || question.goal->kind() != GoalKind::Mate ||
             question.goal->claims.front().count == 0 ||
             question.goal->claims.front().count > longest_sought_mate) {
    return false;
  }
  return solvers.options().solve && solve_or_load(exercise, solvers).verdict >= Verdict::Supported;
}

}  // namespace

void point_to_other_side(const QuestionInput& question, Solvers& solvers, Diagnostics& found) {
  std::vector<Diagnostic> all = found.all();
  const auto first = std::ranges::find(all, Severity::Error, &Diagnostic::severity);
  const GoalKind kind = question.goal ? question.goal->kind() : GoalKind::BestMove;
  if (first == all.end() || (kind != GoalKind::None && !traits_of(kind).is_played_from_diagram()) ||
      !question.item.question.choices.empty())
    return;
  const bool was_legal = first->code == Code::GoalNotMet;
  if (was_legal && kind == GoalKind::None) return;
  if (!was_legal) {
    const SourceText& text = solution_text(question.item);
    const bool starts_badly =
        (first->code == Code::IllegalMove || first->code == Code::WrongSide) &&
        read_score(text.value, question.position, solution_reading(question)).score.main.plies.empty();
    if (!starts_badly) return;
  }
  if (!works_for_other_side(question, was_legal, solvers)) return;
  const std::string other = name_of(~question.position.turn());
  first->message += fmt::format("; it would {} for {}", was_legal ? "work" : "be legal", other);
  first->help =
      fmt::format("if {} is to move, say so in the FEN or with `to-move`; else {}", other, first->help);
  found = {};
  for (Diagnostic& diagnostic : all) found.add(std::move(diagnostic));
}

}  // namespace caxton
