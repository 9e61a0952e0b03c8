// `defend`: the other side threatens mate or material, and the solution loses neither.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "check/provers/gain_lines.hpp"

namespace caxton {
namespace {

/// A defence is searched as deeply as a short combination. A deeper search would fail it wherever the game is
/// lost anyway.
constexpr SearchLimits defence_limits{deepening_nodes / 2, 8, 8};

class DefenceJudge : public ProvingJudge {
 public:
  explicit DefenceJudge(const JudgeInput& input)
      : ProvingJudge(input), enemy_(input.context), loss_(input.exercise.start, ~input.solver, 1) {}

  [[nodiscard]] std::string task() const override { return "meet the threat"; }

  SolverResult holds(const LineCursor& cursor) override {
    if (SolverResult mate = prover_.quick_mate_probe(cursor, solver_); mate.yes()) return mate;
    if (SolverResult mated = enemy_.quick_defeat_probe(cursor, solver_); mated.no()) return mated;
    SearchLimits limits = defence_limits;
    limits.deepest = limits.enough =
        std::max(limits.deepest, static_cast<int>(std::min<std::size_t>(cursor.ahead.size(), 20)) + 2);
    const DeepeningResult deepened = deepen(context_, cursor.now, loss_, limits);
    if (deepened.answer == Answer::No && deepened.depth >= trusted_depth) {
      context_.rely_on_depth(deepened.depth);
      SolverResult safe = supported(Method::MaterialSearch);
      if (cursor.now.turn() == solver_ && !deepened.move.is_null()) safe.line = {deepened.move};
      return safe;
    }
    if (!deepened.yes()) return context_.undecided(Method::MaterialSearch, "the search does not settle");
    return lost(cursor, deepened);
  }

  SolverResult find(const LineCursor& cursor) override { return holds(cursor); }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    return other_keys_where(root.now, key, [&](Move move) {
      const LineCursor next = root.after(move);
      return deepen(context_, next.now, loss_, {defence_limits.nodes, 5, 3}).answer == Answer::No &&
             holds(next).yes();
    });
  }

  void check_start(const LineCursor& root, Judgement& judgement) override {
    if (root.now.in_check()) return;
    const LineCursor passed(root.now.after(Move{}));
    if (enemy_.quick_mate_probe(passed, ~solver_).yes()) return;
    judgement.limit_to(Verdict::Supported);
    const DeepeningResult threat = deepen(context_, passed.now, loss_);
    if (threat.yes()) return;
    const bool none = threat.stable(8) == Answer::No;
    judgement.add_fault({none ? Severity::Error : Severity::Warning,
                         none ? Code::GoalNotMet : Code::Unverified,
                         {},
                         fmt::format("{} threatens neither mate nor material within {} plies",
                                     name_of(~solver_), threat.depth),
                         none ? "check the position, or choose another goal, such as \"best move\""
                              : std::string(more_effort_help)});
  }

 private:
  /// Material may be won back beyond the search's horizon, so the move is not failed if the engine scores it
  /// as winning.
  SolverResult lost(const LineCursor& cursor, const DeepeningResult& deepened) {
    SolverResult no = rejected(Method::MaterialSearch, "every move loses material");
    if (cursor.now.turn() != solver_) {
      const SolverResult shown = gain_shown(context_, cursor.now, loss_, deepened);
      no.reason = fmt::format("{} wins material with {}", name_of(~solver_),
                              numbered(cursor.now, shown.line, context_.style));
    }
    if (!context_.has_engine() || cursor.now.turn() == solver_) return no;
    const auto evaluation = engine_.evaluate_along(cursor, NodeBudget::Normal);
    if (!evaluation) return engine_.failure();
    if (evaluation->centipawns < std::max(-100 * loss_.baseline(), 0) + 300) return no;
    SolverResult unsure =
        context_.undecided(Method::Engine, no.reason + ", but " + engine_.describe(cursor.now, *evaluation));
    unsure.falls_short = true;
    return unsure;
  }

  MateProver enemy_;
  MaterialTarget loss_;
};

}  // namespace

JudgePointer defence_judge(const JudgeInput& input) { return std::make_unique<DefenceJudge>(input); }

}  // namespace caxton
