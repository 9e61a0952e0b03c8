// `win`; also `lose`, which is a win for the side that waits.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/provers/gain_lines.hpp"
#include "check/provers/table_probe.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// Without an engine, a win is a gain that leaves the solver two points ahead.
MaterialTarget winning_target(const Position& start, Colour solver) {
  return {start, solver, std::max(1, 2 - material_balance(start, solver))};
}

class WinJudge : public ProvingJudge {
 public:
  explicit WinJudge(const JudgeInput& input)
      : ProvingJudge(input),
        target_(winning_target(input.exercise.start, input.solver)),
        material_(input.context, target_),
        unsolved_(input.exercise.solution.plies.empty()) {}

  [[nodiscard]] std::string task() const override { return "win"; }

  SolverResult holds(const LineCursor& cursor) override {
    if (SolverResult known = exactly(cursor); known.known()) return known;
    if (!context_.has_engine()) return by_material(cursor);
    SolverResult result = by_engine(cursor);
    if (result.yes() || cursor.ahead.size() < 2) return result;
    // Skip the 2M-node search if the line's last move is unverified anyway.
    return !result.no() && ends_in_doubt(cursor) ? result : after_deep_search(cursor, std::move(result));
  }

  SolverResult refute(const LineCursor& cursor) override {
    if (SolverResult known = exactly(cursor); known.known()) return known;
    if (!context_.has_engine()) return MateProver(context_).quick_defeat_probe(cursor, solver_);
    SolverResult result = by_engine(cursor);
    return result.no() ? after_deep_search(cursor, std::move(result)) : result;
  }

  SolverResult find(const LineCursor& cursor) override {
    if (SolverResult known = exactly(cursor); known.known()) return known;
    if (!context_.has_engine()) return by_material(cursor);
    const auto evaluation = engine_.evaluate(cursor.now, NodeBudget::Normal);
    if (!evaluation) return engine_.failure();
    if (evaluation->chances() >= winning_chances) return engine_.support(cursor.now, *evaluation);
    return evaluation->chances() < no_win_chances ? not_won(cursor, *evaluation)
                                                  : doubtful(cursor, *evaluation);
  }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    if (context_.tablebase().covers(root.now)) return table_other_keys(context_, root.now, key, Wdl::Win);
    if (context_.has_engine()) return engine_.other_keys(root, key, winning_chances);
    return material_.other_keys(root, key, OtherKeyTest::AsMuchAsKey);
  }

  /// Where the loser starts and no solution is given: the best defence, and the answer to it.
  Line continuation(const LineCursor& cursor) override {
    if (!unsolved_ || !cursor.moves.empty()) return {};
    std::vector<Move> line = holds(cursor).line;
    if (line.empty())
      line = {context_.tablebase().covers(cursor.now) ? context_.tablebase().best_move(cursor.now)
                                                      : legal_moves(cursor.now)[0]};
    if (line.size() == 1) std::ranges::copy(find(cursor.after(line.front())).line, std::back_inserter(line));
    return line_of(line);
  }

 private:
  SolverResult exactly(const LineCursor& cursor) {
    if (is_stalemate(cursor.now)) return disproved(Method::Rules, "it is stalemate");
    if (is_dead(cursor.now)) return disproved(Method::Rules, "neither side can mate any more");
    if (context_.tablebase().covers(cursor.start) && context_.tablebase().covers(cursor.now))
      return look_up(context_, cursor.now, solver_, Wdl::Win);
    if (SolverResult mate = prover_.quick_mate_probe(cursor, solver_); mate.yes()) return mate;
    return context_.tablebase().covers(cursor.now) ? look_up(context_, cursor.now, solver_, Wdl::Win)
                                                   : SolverResult{};
  }

  SolverResult by_engine(const LineCursor& cursor) {
    const auto screened = engine_.evaluate(cursor.now, NodeBudget::Small);
    if (screened && screened->chances() >= winning_chances) return engine_.support(cursor.now, *screened);
    return evaluate_win(cursor, NodeBudget::Normal);
  }

  SolverResult evaluate_win(const LineCursor& cursor, NodeBudget budget) {
    const auto evaluation = engine_.evaluate_along(cursor, budget, winning_chances);
    if (!evaluation) return engine_.failure();
    if (evaluation->chances() >= winning_chances) return engine_.support(cursor.now, *evaluation);
    return evaluation->chances() < no_win_chances || has_better_move(cursor, *evaluation)
               ? not_won(cursor, *evaluation)
               : doubtful(cursor, *evaluation);
  }

  /// Whether the best move is clearly better than the cursor's last.
  bool has_better_move(const LineCursor& cursor, const Evaluation& evaluation) {
    if (cursor.moves.empty()) return false;
    const auto best = engine_.evaluate(cursor.before, NodeBudget::Normal);
    return best && best->line.front() != cursor.moves.back() &&
           best->chances() - evaluation.chances() >= clear_margin;
  }

  /// Whether the solver's last printed move is unverified.
  bool ends_in_doubt(LineCursor cursor) {
    while (cursor.ahead.size() >= 2) cursor = cursor.after(cursor.ahead[0]).after(cursor.ahead[1]);
    return !holds(cursor).known();
  }

  /// Searches again with the large budget, if the engine's defence does not leave the solver worse off, and
  /// either the author answers that defence or the author's own line wins.
  SolverResult after_deep_search(const LineCursor& cursor, SolverResult result) {
    const auto evaluation = engine_.evaluate_along(cursor, NodeBudget::Normal, winning_chances);
    if (cursor.ahead.size() < 2 || !evaluation || evaluation->chances() < -no_win_chances) return result;
    if (!evaluation->is_answered_in(cursor)) {
      const LineCursor answered = cursor.after(cursor.ahead[0]).after(cursor.ahead[1]);
      const auto further = engine_.evaluate_along(answered, NodeBudget::Normal, winning_chances);
      if (!further || further->chances() < winning_chances) return result;
    }
    return evaluate_win(cursor, NodeBudget::Large);
  }

  [[nodiscard]] SolverResult not_won(const LineCursor& cursor, const Evaluation& evaluation) const {
    return rejected(Method::Engine, engine_.describe(cursor.now, evaluation));
  }

  [[nodiscard]] SolverResult doubtful(const LineCursor& cursor, const Evaluation& evaluation) const {
    SolverResult result = context_.undecided(Method::Engine, engine_.describe(cursor.now, evaluation));
    result.help = "a win needs about +1.7; name what is won, such as \"win a pawn\", or " + result.help;
    result.falls_short = true;
    return result;
  }

  /// Material alone never fails a win; being mated does.
  SolverResult by_material(const LineCursor& cursor) {
    if (SolverResult mated = MateProver(context_).quick_defeat_probe(cursor, solver_); mated.no())
      return mated;
    const DeepeningResult deepened = material_.deepen(cursor.now);
    if (!deepened.yes()) {
      return context_.undecided(
          Method::MaterialSearch,
          fmt::format("no mate or decisive gain is forced within {} plies", deepened.depth));
    }
    if (cursor.now.turn() == solver_) return gain_shown(context_, cursor.now, target_, deepened);
    context_.rely_on_depth(deepened.depth);
    return supported(Method::MaterialSearch);
  }

  MaterialTarget target_;
  MaterialProbe material_;
  bool unsolved_;
};

}  // namespace

JudgePointer win_judge(const JudgeInput& input) { return std::make_unique<WinJudge>(input); }

}  // namespace caxton
