/// How each goal is checked. It has a file beside this one and a row in `document/goals.def`.
#pragma once

#include "check/checked.hpp"
#include "check/provers/engine_probe.hpp"
#include "check/provers/mate_prover.hpp"
#include "check/provers/solve_context.hpp"

namespace caxton {

/// Any goal that is answered with a line of play, or a solution that has no goal.
[[nodiscard]] Judgement solve_exercise(const Exercise& exercise, SolveContext& context);

/// What a judge is made from.
struct JudgeInput {
  const Exercise& exercise;
  Claim claim;
  Colour solver;
  SolveContext& context;
};

/// What the judges of most goals have in common.
class ProvingJudge : public Judge {
 public:
  explicit ProvingJudge(const JudgeInput& input) : context_(input.context), solver_(input.solver) {}

  /// Where the result has none, the best reply by a table or the engine.
  Move refuting_reply(const LineCursor& cursor, const SolverResult& failure) override;

 protected:
  SolveContext& context_;
  Colour solver_;
  MateProver prover_{context_};
  EngineProbe engine_{context_, solver_};
};

using JudgePointer = std::unique_ptr<Judge>;

/// Where a goal has several claims with the same maker, its judge takes in all of them.
using JudgeMaker = JudgePointer(const JudgeInput& input);

struct QuestionInput;
/// Fills in the answer and marks the right choice. With `compare`, a wrong solution is an error.
using RulesCheck = void(const QuestionInput& question, const Claim& claim, bool compare,
                        CheckedQuestion& checked, Diagnostics& diagnostics);

#define PLAYED_GOAL(kind, judge, ...) JudgeMaker judge;
#define RULES_GOAL(kind, check, ...) RulesCheck check;
#define LESSON_GOAL(kind, check, ...) RulesCheck check;
#include "document/goals.def"

/// Null unless the goal is played.
[[nodiscard]] JudgeMaker* maker_for(GoalKind kind);
/// Null for a goal that is played.
[[nodiscard]] RulesCheck* rules_check_for(GoalKind kind);

/// Holds where each defence allows the goal of one of them.
[[nodiscard]] JudgePointer either_judge(std::vector<JudgePointer> judges, SolveContext& context);

}  // namespace caxton
