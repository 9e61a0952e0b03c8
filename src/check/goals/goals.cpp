#include "check/goals/goals.hpp"

#include <fmt/format.h>

#include "check/goals/examine.hpp"
#include "check/goals/standing.hpp"
#include "check/goals/wording.hpp"
#include "check/provers/mate_prover.hpp"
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

/// The length of the mate that the solution prints, or else of a short one that its key forces; or 0.
int mate_length_of(const Exercise& exercise, Inquiry& inquiry) {
  constexpr int longest_short_mate = 5;
  if (const int printed = printed_mate_length(exercise); printed > 0) return printed;
  MateProver prover(inquiry);
  prover.allow(300'000);
  const auto mate = prover.quickest_defeat(exercise.start.after(exercise.solution.plies.front().move),
                                           longest_short_mate - 1);
  return mate.answer == Answer::Yes ? mate.moves + 1 : 0;
}

/// Whether the trail's last move is shown to give up a win or a draw, and how.
std::optional<Standing> thrown_away(const Trail& trail, Inquiry& inquiry, Care care) {
  const Colour solver = trail.before.turn();
  Standing after = standing_of(inquiry, trail.now, solver, care);
  if (after.most == Wdl::Win) return std::nullopt;
  const Standing before = standing_of(inquiry, trail.before, solver, care);
  // Without an engine most positions have no standing, so a mate counts if another move escapes it.
  const auto escapes = [&](Move move) {
    return standing_of(inquiry, trail.before.after(move), solver, care).most != Wdl::Loss;
  };
  const MoveList moves = legal_moves(trail.before);
  const bool thrown = before.reason.empty()
                          ? after.most == Wdl::Loss && std::any_of(moves.begin(), moves.end(), escapes)
                          : after.most < before.least;
  return thrown ? std::optional(std::move(after)) : std::nullopt;
}

/// The failure of a solution whose main line throws the game away, if it does.
std::optional<Outcome> failure_by_blunder(const Exercise& exercise, Inquiry& inquiry) {
  Trail trail(exercise.start);
  std::size_t locus = 0;
  for (const Ply& ply : exercise.solution.plies) {
    trail = trail.after(ply.move);
    const bool solvers = trail.before.turn() == exercise.start.turn();
    const auto after = solvers && thrown_away(trail, inquiry, Care::Screen)
                           ? thrown_away(trail, inquiry, Care::Full)
                           : std::nullopt;
    if (after) {
      Outcome outcome{.method = after->method};
      outcome.object({Severity::Error,
                      Code::GoalNotMet,
                      {Locus::Part::Move, locus},
                      fmt::format("{} throws the game away: {}", last_move_in_context(trail, exercise.style),
                                  after->reason),
                      "check the position and this move; to show a mistake, write `goal: none`"});
      return outcome;
    }
    locus += 1;
    for (const Line& alternative : ply.alternatives) locus += count_plies(alternative);
  }
  return std::nullopt;
}

/// A solution without a goal meets the first of these that holds: mate, a gain of material, the best move.
Outcome solve_bare(Exercise exercise, Inquiry& inquiry) {
  std::vector<Claim> claims{{GoalKind::Material}, {GoalKind::BestMove}};
  if (const int length = mate_length_of(exercise, inquiry); length > 0)
    claims.insert(claims.begin(), {GoalKind::Mate, length});
  Outcome outcome;
  for (const Claim& claim : claims) {
    exercise.goal.claims = {claim};
    inquiry.effort.depth = 0;
    outcome = solve_goal(exercise, inquiry);
    if (goal_holds(outcome)) return outcome;
  }
  if (outcome.verdict == Verdict::Failed || !inquiry.has_engine()) {
    if (auto failure = failure_by_blunder(exercise, inquiry)) return std::move(*failure);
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
