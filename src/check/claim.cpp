#include "check/claim.hpp"

#include <fmt/format.h>

#include "check/goals/other_side.hpp"
#include "check/goals/reading.hpp"
#include "check/goals/rules.hpp"
#include "check/themes/themes.hpp"
#include "chess/movegen.hpp"

namespace caxton {

namespace {

/// Where each move stands, in the order in which loci count them.
void list_move_ranges(const Line& line, std::vector<TextRange>& ranges) {
  for (const Ply& ply : line.plies) {
    ranges.push_back(ply.where);
    for (const Line& alternative : ply.alternatives) list_move_ranges(alternative, ranges);
  }
}

void report_objections(const Outcome& outcome, const Exercise& exercise, const Item& item,
                       Diagnostics& diagnostics) {
  if (outcome.objections.empty()) return;
  std::vector<TextRange> ranges;
  list_move_ranges(exercise.solution, ranges);
  std::vector<std::pair<Code, TextRange>> reported;
  for (const Objection& objection : outcome.objections) {
    const auto [part, index] = objection.locus;
    Span span = goal_span(item);
    if (part == Locus::Part::Move && index < ranges.size()) span = solution_text(item).span(ranges[index]);
    if (part == Locus::Part::Choice && index < item.question.choices.size())
      span = item.question.choices[index].span();
    // The lines of a wild card share their text, and one of them is enough to show.
    const std::pair place(objection.code, span.range);
    if (span.source != nullptr && std::ranges::count(reported, place) > 0) continue;
    reported.push_back(place);
    diagnostics.add(objection.severity, objection.code, span, objection.message, objection.help);
  }
}

/// Whether there is anything to play for. `start` is where the solution begins.
bool can_be_played(const PosedQuestion& question, const Position& start, Diagnostics& diagnostics) {
  if (has_legal_move(start)) return true;
  diagnostics.error(Code::GoalNotMet, goal_span(question.item),
                    fmt::format("{} has no move: this is already {}", name_of(start.turn()),
                                start.in_check() ? "checkmate" : "stalemate"),
                    "check the position and who is to move");
  return false;
}

void adopt(Outcome outcome, const Position& start, bool descriptive, CheckedQuestion& ruling) {
  ruling.verdict = outcome.verdict;
  if (!outcome.goal.claims.empty()) ruling.goal = std::move(outcome.goal);
  ruling.method = outcome.method;
  ruling.effort = std::move(outcome.effort);
  ruling.keys = std::move(outcome.keys);
  for (Choice& choice : ruling.choices)
    choice.right = choice.right || std::ranges::count(ruling.keys, choice.move) > 0;
  if (outcome.continuation.plies.empty()) return;
  if (!ruling.solution) ruling.solution = Score{start, {}, descriptive};
  for (Ply& ply : outcome.continuation.plies) ruling.solution->main.plies.push_back(std::move(ply));
}

/// Marks the choice that the solution starts with, where nothing is solved.
void mark_authors_choice(const Item& item, CheckedQuestion& ruling, Diagnostics& diagnostics) {
  if (!ruling.solution || ruling.choices.empty()) return;
  for (Choice& choice : ruling.choices)
    choice.right = choice.move == ruling.solution->main.plies.front().move;
  if (std::ranges::none_of(ruling.choices, &Choice::right)) {
    diagnostics.error(Code::GoalNotMet, item.question.solution.span(),
                      "the solution's first move is not one of the choices", "add it to `choices`");
  }
}

/// Any goal whose answer is a line of play, and a solution without a goal.
void settle_play(const PosedQuestion& question, Solvers& solvers, CheckedQuestion& ruling,
                 Diagnostics& diagnostics) {
  const Item& item = question.item;
  const auto is = [&](GoalKind kind) { return question.goal && question.goal->kind() == kind; };
  Position start = question.position;
  if (is(GoalKind::Threat)) {
    if (start.in_check()) {
      diagnostics.error(Code::GoalNotMet, goal_span(item),
                        name_of(start.turn()) + " is in check, and so cannot pass",
                        "a threat is what the waiting side would do with another move");
      return;
    }
    start = start.after(Move{});
  }
  ruling.solution = read_solution(question, start, diagnostics);
  ruling.choices =
      is(GoalKind::None) ? loose_choices(question, start) : move_choices(question, start, diagnostics);
  if (!diagnostics.has_errors()) mark_authors_choice(item, ruling, diagnostics);
  if (!question.goal && item.question.solution.empty() && !item.question.choices.empty()) {
    diagnostics.error(Code::BadValue, item.question.choices.front().span(),
                      "nothing says which of the choices is right", "add a `goal` or a `solution`");
  }
  if (is(GoalKind::Lose) && !item.question.choices.empty()) {
    diagnostics.error(Code::BadValue, item.question.choices.front().span(),
                      "every move loses, so no choice can be the right one",
                      "put the loser's move in `given`, and offer the winner's answers");
  }
  const bool claims = question.goal ? !is(GoalKind::None) : ruling.solution.has_value();
  if (diagnostics.has_errors() || !claims || !solvers.options().solve) return;
  if (!can_be_played(question, start, diagnostics)) return;

  const bool descriptive = ruling.solution ? ruling.solution->descriptive : question.descriptive;
  Exercise exercise{start, question.goal.value_or(Goal{}), {},
                    {},    item.question.unique,           author_style(question, descriptive)};
  if (ruling.solution) exercise.solution = ruling.solution->main;
  for (const Choice& choice : ruling.choices) exercise.choices.push_back(choice.move);
  Outcome outcome = solvers.solve(exercise);
  report_objections(outcome, exercise, item, diagnostics);
  adopt(std::move(outcome), start, descriptive, ruling);
}

void settle_goal(const PosedQuestion& question, Solvers& solvers, CheckedQuestion& ruling,
                 Diagnostics& diagnostics) {
  const Claim claim = question.goal ? question.goal->claims.front() : Claim{};
  const auto by_rules = is_list(claim.kind)                ? settle_list
                        : is_question(claim.kind)          ? settle_yes_or_no
                        : claim.kind == GoalKind::Notation ? settle_notation
                                                           : nullptr;
  if (by_rules == nullptr) return settle_play(question, solvers, ruling, diagnostics);
  by_rules(question, claim, solvers.options().solve, ruling, diagnostics);
  if (solvers.options().solve) ruling.verdict = Verdict::Proved;
}

}  // namespace

CheckedQuestion settle(const PosedQuestion& question, Solvers& solvers, Diagnostics& diagnostics) {
  const Colour mover = question.position.turn();
  const bool threat = question.goal && question.goal->kind() == GoalKind::Threat;
  CheckedQuestion ruling{.goal = question.goal, .solver = threat ? ~mover : mover};
  Diagnostics found;
  if (question.goal && question.goal->mover == ~mover) {
    found.error(Code::WrongSide, goal_span(question.item),
                fmt::format("the goal has {} to move, but it is {}'s turn", name_of(~mover), name_of(mover)),
                question.goal->kind() == GoalKind::Win
                    ? fmt::format("correct who is to move, or write \"{} to play, {} wins\"", name_of(mover),
                                  name_of(~mover))
                    : fmt::format("correct who is to move, or put {}'s move in `given`", name_of(mover)));
  } else {
    settle_goal(question, solvers, ruling, found);
    if (found.has_errors()) point_to_other_side(question, solvers, found);
  }
  if (found.has_errors()) {
    ruling.verdict = Verdict::Failed;
  } else if (solvers.options().solve && ruling.solution && !question.item.question.themes.empty()) {
    const bool loses = question.goal && question.goal->kind() == GoalKind::Lose;
    check_themes(question.item.question.themes, *ruling.solution, loses ? ~mover : ruling.solver, found);
  }
  diagnostics.append(found);
  return ruling;
}

}  // namespace caxton
