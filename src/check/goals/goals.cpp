#include "check/goals/goals.hpp"

#include <fmt/format.h>

#include <utility>

#include "check/goals/judge.hpp"
#include "check/goals/prize.hpp"
#include "check/goals/solution_check.hpp"
#include "check/provers/wdl_bounds.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

struct GoalCheck {
  JudgeMaker* judge = nullptr;
  RulesCheck* by_rules = nullptr;
};

constexpr std::array goal_checks{
    GoalCheck{},
#define PLAYED_GOAL(kind, judge, ...) GoalCheck{judge},
#define RULES_GOAL(kind, check, ...) GoalCheck{nullptr, check},
#define LESSON_GOAL(kind, check, ...) GoalCheck{nullptr, check},
#include "document/goals.def"
};

Judgement solve_goal(Exercise exercise, SolveContext& context) {
  const Colour mover = exercise.start.turn();
  const GoalPlayer player = exercise.goal.traits().player;
  const Colour solver = player == GoalPlayer::Opponent ? ~mover : mover;
  const auto possible = without_absent_prizes(exercise, solver);
  if (!possible) {
    Judgement failure;
    failure.goal = exercise.goal;
    failure.add_fault(possible.error());
    return failure;
  }
  exercise.goal = *possible;
  const std::vector<Claim>& claims = exercise.goal.claims;
  const bool material = exercise.goal.has(GoalKind::Material);
  std::vector<JudgePointer> judges;
  for (const Claim& claim : claims) {
    const auto same_judge = [&](const Claim& other) {
      return maker_for(other.kind) == maker_for(claim.kind);
    };
    // Any mate meets a material goal already.
    const bool covered =
        claim.kind == GoalKind::Mate ? material : &*std::ranges::find_if(claims, same_judge) != &claim;
    assert(maker_for(claim.kind) != nullptr);
    if (!covered) judges.push_back(maker_for(claim.kind)({exercise, claim, solver, context}));
  }
  const JudgePointer judge =
      judges.size() == 1 ? std::move(judges.front()) : either_judge(std::move(judges), context);
  return check_solution_tree(exercise, *judge, player, context);
}

bool leaves_goal_met(const SolutionFault& fault) {
  return fault.severity == Severity::Note || fault.code == Code::WrongMark ||
         (fault.code == Code::SecondSolution && fault.place.part != FaultPlace::Part::Choice);
}

/// A heading names what the main line wins. Where that is more than the goal says, it takes the place of the
/// goal's prize if it is forced too, and else stands beside it: "wins a Rook or the Queen".
Judgement solve_stated(Exercise exercise, SolveContext& context) {
  Judgement judgement = solve_goal(exercise, context);
  const std::optional<Claim> greater =
      judgement.verdict >= Verdict::Supported ? greater_prize(exercise, judgement) : std::nullopt;
  if (!greater) return judgement;
  const std::string stated = name_of(judgement.goal);
  exercise.goal = judgement.goal;
  exercise.goal.claims.back() = *greater;
  exercise.trusted = false;
  // With an alternative, the goal could hold by that alone.
  const bool is_sole = judgement.goal.claims.size() == 1;
  const int depth = std::exchange(context.effort.depth, 0);
  if (auto forced = is_sole ? std::optional(solve_goal(exercise, context)) : std::nullopt;
      forced && forced->verdict >= Verdict::Supported) {
    judgement = std::move(*forced);
  } else {
    context.effort.depth = depth;
    judgement.goal.claims.push_back(*greater);
  }
  judgement.add_fault({Severity::Note,
                       Code::GreaterPrize,
                       {},
                       fmt::format("the line wins more than `{}` says, so the goal is taken as `{}`", stated,
                                   name_of(judgement.goal)),
                       "name what is won, or write `goal: win material`"});
  return judgement;
}

/// The length of the mate that the solution prints, or else of a short one that its key forces; or 0.
int mate_length_of(const Exercise& exercise, SolveContext& context) {
  constexpr int longest_short_mate = 5;
  if (const int printed = printed_mate_length(exercise); printed > 0) return printed;
  MateProver prover(context);
  prover.allow(300'000);
  const auto mate = prover.quickest_defeat(exercise.start.after(exercise.solution.plies.front().move),
                                           longest_short_mate - 1);
  return mate.answer == Answer::Yes ? mate.moves + 1 : 0;
}

/// Whether the cursor's last move is shown to give up a win or a draw, and how.
std::optional<WdlBounds> thrown_away(const LineCursor& cursor, SolveContext& context, NodeBudget budget) {
  const Colour solver = cursor.before.turn();
  WdlBounds after = wdl_bounds(context, cursor.now, solver, budget);
  if (after.most == Wdl::Win) return std::nullopt;
  const WdlBounds before = wdl_bounds(context, cursor.before, solver, budget);
  // Without an engine the result of most positions is unknown, so being mated counts if another move avoids
  // it.
  const auto escapes = [&](Move move) {
    return wdl_bounds(context, cursor.before.after(move), solver, budget).most != Wdl::Loss;
  };
  const MoveList moves = legal_moves(cursor.before);
  const bool thrown = before.reason.empty()
                          ? after.most == Wdl::Loss && std::any_of(moves.begin(), moves.end(), escapes)
                          : after.most < before.least;
  return thrown ? std::optional(std::move(after)) : std::nullopt;
}

/// The failure of a solution whose main line throws the game away, if it does.
std::optional<Judgement> failure_by_blunder(const Exercise& exercise, bool trusted, SolveContext& context) {
  LineCursor cursor(exercise.start);
  std::size_t place = 0;
  for (const Ply& ply : exercise.solution.plies) {
    cursor = cursor.after(ply.move);
    const bool solvers = cursor.before.turn() == exercise.start.turn();
    const auto after = solvers && thrown_away(cursor, context, NodeBudget::Small)
                           ? thrown_away(cursor, context, NodeBudget::Normal)
                           : std::nullopt;
    if (after) {
      Judgement judgement{.method = after->method, .trusted = trusted};
      judgement.add_fault({Severity::Error,
                           Code::GoalNotMet,
                           {FaultPlace::Part::Move, place},
                           fmt::format("{} throws the game away: {}",
                                       last_move_in_context(cursor, exercise.style), after->reason),
                           "check the position and this move; to show a mistake, write `goal: none`",
                           after->exact()});
      return judgement;
    }
    place += 1;
    for (const Line& alternative : ply.alternatives) place += count_plies(alternative);
  }
  return std::nullopt;
}

/// The goals that a solution may meet, in the order in which they are tried.
std::vector<Claim> goals_to_try(const Exercise& exercise, SolveContext& context) {
  const Repetition repetition = final_repetition(exercise.start, moves_of(exercise.solution));
  if (repetition == Repetition::PerpetualCheck) return {{GoalKind::PerpetualCheck}, {GoalKind::BestMove}};
  if (repetition == Repetition::Quiet) return {{GoalKind::BestMove}};
  std::vector<Claim> claims{{GoalKind::Material}, {GoalKind::Win}, {GoalKind::BestMove}};
  if (const int length = mate_length_of(exercise, context); length > 0)
    claims.insert(claims.begin(), {GoalKind::Mate, length});
  return claims;
}

/// Whether `win material` has failed for want of a capture, and not at a move.
bool has_no_prize(const Judgement& judgement) {
  return std::ranges::any_of(judgement.faults, [](const SolutionFault& fault) {
    return fault.code == Code::GoalNotMet && fault.place.part == FaultPlace::Part::Goal;
  });
}

/// A solution without a goal meets the first of these that holds: mate, a gain of material, a win by
/// promotion, the best move. One that ends in a repetition wins nothing, and may be a perpetual check.
Judgement solve_bare(Exercise exercise, SolveContext& context) {
  assert(!exercise.solution.plies.empty());
  // Trust does not choose a goal, since the key would then print one that nobody claimed.
  const bool trusted = std::exchange(exercise.trusted, false);
  Judgement judgement;
  for (const Claim& claim : goals_to_try(exercise, context)) {
    if (claim.kind == GoalKind::Win && !has_no_prize(judgement)) continue;
    exercise.goal.claims = {claim};
    context.effort.depth = 0;
    judgement = solve_goal(exercise, context);
    if (std::ranges::all_of(judgement.faults, leaves_goal_met)) return judgement;
  }
  if (judgement.verdict == Verdict::Failed || !context.has_engine()) {
    if (auto failure = failure_by_blunder(exercise, trusted, context)) return std::move(*failure);
  }
  const SolutionFault last = *std::ranges::find_if_not(judgement.faults, leaves_goal_met);
  judgement = {.method = judgement.method, .trusted = trusted};
  judgement.add_fault(
      {Severity::Warning, Code::Unverified, last.place,
       "the solution has no goal, and is not shown to mate or to win material; " + last.message,
       "add the `goal` that it meets, or `goal: none` to print it unchecked"});
  return judgement;
}

}  // namespace

Move ProvingJudge::refuting_reply(const LineCursor& cursor, const SolverResult& failure) {
  if (!failure.line.empty()) return failure.move();
  if (context_.prefers_table(cursor.now)) return context_.tablebase().best_move(cursor.now);
  const auto best = context_.has_engine() ? engine_.evaluate(cursor.now, NodeBudget::Small) : std::nullopt;
  return best && !best->line.empty() ? best->line.front() : Move{};
}

JudgeMaker* maker_for(GoalKind kind) { return goal_checks[static_cast<std::size_t>(kind)].judge; }

RulesCheck* rules_check_for(GoalKind kind) { return goal_checks[static_cast<std::size_t>(kind)].by_rules; }

Judgement solve_exercise(const Exercise& exercise, SolveContext& context) {
  assert(!exercise.start.is_teaching());
  context.keeps_hash = true;
  context.starts_in_table = context.tablebase().covers(exercise.start);
  Judgement judgement =
      exercise.goal.claims.empty() ? solve_bare(exercise, context) : solve_stated(exercise, context);
  judgement.effort = context.effort;
  if (judgement.verdict == Verdict::Proved) judgement.effort.depth = 0;
  return judgement;
}

}  // namespace caxton
