// `draw`. The solver's moves must keep at least a draw, and the start must offer no more.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "check/provers/draw_prover.hpp"
#include "check/provers/table_probe.hpp"

namespace caxton {
namespace {

/// Winning chances within the first limit count as a draw, and those beyond the second do not.
constexpr double drawn_chances = 0.15;
constexpr double undrawn_chances = 0.3;

class DrawJudge : public ProvingJudge {
 public:
  explicit DrawJudge(const JudgeInput& input)
      : ProvingJudge(input), draws_(input.context, input.solver, any_draw) {}

  [[nodiscard]] std::string task() const override { return "draw"; }

  SolverResult holds(const LineCursor& cursor) override { return at_least_drawn(cursor); }
  SolverResult find(const LineCursor& cursor) override { return at_least_drawn(cursor); }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    if (context_.tablebase().covers(root.now)) return table_other_keys(context_, root.now, key, Wdl::Draw);
    if (context_.has_engine()) return engine_.other_keys(root, key, -drawn_chances);
    return other_keys_where(root.now, key,
                            [&](Move move) { return draws_.prove(root.now.after(move), 1, 20'000).yes(); });
  }

  void check_start(const LineCursor& root, Judgement& judgement) override {
    if (judgement.verdict == Verdict::Failed) return;
    const SolverResult more = more_than_drawn(root);
    if (!more.exact) judgement.limit_to(Verdict::Supported);
    if (more.yes()) {
      judgement.method = more.method;
      judgement.add_fault({Severity::Error,
                           Code::GoalNotMet,
                           {},
                           fmt::format("{} can do better than draw: {}", name_of(solver_), more.reason),
                           "make the goal \"win\", or change the position"});
    } else if (!more.known() && judgement.verdict > Verdict::Unverified) {
      judgement.add_fault(
          {Severity::Warning,
           Code::Unverified,
           {},
           fmt::format("could not show that {} has no more than a draw: {}", name_of(solver_), more.reason),
           more.help});
    }
  }

 private:
  SolverResult at_least_drawn(const LineCursor& cursor) {
    const Position& position = cursor.now;
    if (context_.tablebase().covers(position)) return look_up(context_, position, solver_, Wdl::Draw);
    if (SolverResult mated = MateProver(context_).quick_defeat_probe(cursor, solver_); mated.no())
      return mated;
    const int moves = std::clamp(static_cast<int>(cursor.ahead.size() + 1) / 2, 2, 4);
    if (SolverResult forced = draws_.prove(position, moves, 200'000); forced.yes()) return forced;
    if (!context_.has_engine())
      return context_.undecided(Method::DrawSearch, "no stalemate or perpetual check is forced");
    const bool searched = position.turn() == solver_;
    std::optional<Evaluation> evaluation;
    for (const NodeBudget budget : {searched ? NodeBudget::Normal : NodeBudget::Small, NodeBudget::Normal}) {
      evaluation = engine_.evaluate_along(cursor, budget, -drawn_chances);
      if (!evaluation) return engine_.failure();
      if (evaluation->chances() >= -drawn_chances) return engine_.support(position, *evaluation);
    }
    SolverResult result = context_.undecided(Method::Engine, engine_.describe(position, *evaluation));
    result.falls_short = true;
    if (evaluation->chances() >= -undrawn_chances) return result;
    return rejected(Method::Engine, result.reason);
  }

  /// Without an engine or a table only a mate is seen.
  SolverResult more_than_drawn(const LineCursor& root) {
    const bool covered = context_.tablebase().covers(root.now);
    SolverResult win = covered ? look_up(context_, root.now, solver_, Wdl::Win)
                               : MateProver(context_).quick_mate_probe(root, solver_);
    if (win.yes()) win.reason = numbered(root.now, win.line.front(), context_.style) + " wins";
    if (win.known()) return win;
    if (!context_.has_engine()) return {Answer::No};
    std::optional<Evaluation> evaluation;
    for (const NodeBudget budget : {NodeBudget::Small, NodeBudget::Normal}) {
      evaluation = engine_.evaluate(root.now, budget);
      if (!evaluation) return engine_.failure();
      if (evaluation->chances() <= drawn_chances) return rejected(Method::Engine);
    }
    SolverResult result = context_.undecided(Method::Engine, engine_.describe(root.now, *evaluation));
    if (evaluation->chances() > undrawn_chances) result.answer = Answer::Yes;
    return result;
  }

  DrawProver draws_;
};

}  // namespace

JudgePointer draw_judge(const JudgeInput& input) { return std::make_unique<DrawJudge>(input); }

}  // namespace caxton
