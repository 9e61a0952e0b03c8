#include "check/goals/goals.hpp"

#include "check/goals/examine.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

struct GoalEntry {
  GoalKind kind;
  JudgePointer (*make)(const Case&);
};

constexpr auto goal_judges = std::to_array<GoalEntry>({
    {GoalKind::Mate, mate_judge},
    {GoalKind::Material, material_judge},
    {GoalKind::Threat, material_judge},
    {GoalKind::Win, win_judge},
    {GoalKind::Lose, win_judge},
    {GoalKind::Draw, draw_judge},
    {GoalKind::BestMove, best_move_judge},
    {GoalKind::Stalemate, forced_draw_judge},
    {GoalKind::PerpetualCheck, forced_draw_judge},
    {GoalKind::Defend, defence_judge},
});

auto maker_for(GoalKind kind) { return std::ranges::find(goal_judges, kind, &GoalEntry::kind)->make; }

Outcome solve_goal(const Exercise& exercise, Inquiry& inquiry) {
  const std::vector<Claim>& claims = exercise.goal.claims;
  const Colour mover = exercise.start.turn();
  const Colour solver = exercise.goal.kind() == GoalKind::Lose ? ~mover : mover;
  const bool material = std::ranges::count(claims, GoalKind::Material, &Claim::kind) > 0;
  std::vector<JudgePointer> judges;
  for (const Claim& claim : claims) {
    const auto same_judge = [&](const Claim& other) {
      return maker_for(other.kind) == maker_for(claim.kind);
    };
    // Any mate meets a material goal already.
    const bool covered =
        claim.kind == GoalKind::Mate ? material : &*std::ranges::find_if(claims, same_judge) != &claim;
    if (!covered) judges.push_back(maker_for(claim.kind)({exercise, claim, solver, inquiry}));
  }
  const JudgePointer judge =
      judges.size() == 1 ? std::move(judges.front()) : either_judge(std::move(judges), inquiry);
  return examine(exercise, *judge, solver, inquiry);
}

bool goal_holds(const Outcome& outcome) {
  return std::ranges::all_of(outcome.objections, [](const Objection& objection) {
    return objection.code == Code::SecondSolution && objection.locus.part != Locus::Part::Choice;
  });
}

/// A solution without a goal meets the first of these that holds: mate, a gain of material, the best move.
Outcome solve_bare(Exercise exercise, Inquiry& inquiry) {
  std::vector<Claim> claims{{GoalKind::Material}, {GoalKind::BestMove}};
  if (const int length = printed_mate_length(exercise); length > 0)
    claims.insert(claims.begin(), {GoalKind::Mate, length});
  Outcome outcome;
  for (const Claim& claim : claims) {
    exercise.goal.claims = {claim};
    inquiry.effort.depth = 0;
    outcome = solve_goal(exercise, inquiry);
    if (goal_holds(outcome)) return outcome;
  }
  const Objection last = outcome.objections.front();
  outcome = {.method = outcome.method};
  outcome.object({Severity::Warning, Code::Unverified, last.locus,
                  "the solution has no goal, and is not shown to mate or to win material; " + last.message,
                  "add the `goal` that it meets, or `goal: none` to print it unchecked"});
  return outcome;
}

}  // namespace

Outcome solve_exercise(const Exercise& exercise, Inquiry& inquiry) {
  Outcome outcome =
      exercise.goal.claims.empty() ? solve_bare(exercise, inquiry) : solve_goal(exercise, inquiry);
  outcome.effort = inquiry.effort;
  if (outcome.verdict == Verdict::Proved) outcome.effort.depth = 0;
  return outcome;
}

}  // namespace caxton
