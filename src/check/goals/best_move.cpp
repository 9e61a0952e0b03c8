// `best move`: no other move is clearly better.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "check/provers/fortress.hpp"
#include "check/provers/gain_lines.hpp"
#include "check/provers/material_win.hpp"
#include "check/provers/play_out.hpp"
#include "check/provers/table_probe.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

class BestMoveJudge : public ProvingJudge {
 public:
  explicit BestMoveJudge(const JudgeInput& input)
      : ProvingJudge(input), material_(input.context, input.exercise.start, input.solver) {}

  [[nodiscard]] std::string task() const override { return "make the most of the position"; }

  SolverResult holds(const LineCursor& cursor) override {
    if (count_legal_moves(cursor.before) == 1) return proved(Method::Rules);
    if (SolverResult slower = passes_over_mate(cursor); slower.no()) return slower;
    if (SolverResult mate = prover_.quick_mate_probe(cursor, solver_); mate.yes()) return mate;
    if (context_.tablebase().covers(cursor.before))
      return look_up(context_, cursor.now, solver_, value_for(context_, cursor.before, solver_));
    return context_.has_engine() ? by_engine(cursor) : by_material(cursor);
  }

  /// Without an engine or a table no move can be refuted, since material alone does not show it to be bad.
  SolverResult refute(const LineCursor& cursor) override {
    return context_.has_engine() || context_.tablebase().covers(cursor.before) ? holds(cursor)
                                                                               : passes_over_mate(cursor);
  }

  SolverResult find(const LineCursor& cursor) override {
    if (SolverResult mate = prover_.quick_mate_probe(cursor, solver_); mate.yes()) return mate;
    if (context_.tablebase().covers(cursor.now)) return look_up(context_, cursor.now, solver_, Wdl::Loss);
    if (context_.has_engine()) {
      const auto evaluation = engine_.evaluate(cursor.now, full_budget(cursor.now));
      return evaluation ? engine_.support(cursor.now, *evaluation) : engine_.failure();
    }
    const MaterialTarget any(cursor.now, solver_, 1);
    const MaterialTarget most =
        any.with_points(std::max(1, forced_gain(context_, cursor.now, any, trusted_depth + 1).value_or(1)));
    const DeepeningResult deepened = deepen(context_, cursor.now, most);
    if (!deepened.yes()) return no_gain();
    SolverResult best = by_material(cursor.after(deepened.move));
    return best.yes() ? gain_shown(context_, cursor.now, most, deepened) : best;
  }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    if (const auto mate = short_mate(root.now); mate.answer == Answer::Yes)
      return other_keys_where(root.now, key,
                              [&](Move move) { return mates_as_soon(root.now.after(move), mate).yes(); });
    if (context_.tablebase().covers(root.now))
      return table_other_keys(context_, root.now, key, value_for(context_, root.now, solver_));
    if (context_.has_engine()) return engine_.other_keys(root, key, -1);
    return material_.other_keys(root, key);
  }

 private:
  MateProver::Mate short_mate(const Position& position) {
    constexpr int longest = 4;
    prover_.allow(20'000);
    return prover_.quickest_mate(position, longest);
  }

  SolverResult mates_as_soon(const Position& after, const MateProver::Mate& mate) {
    prover_.allow(200'000);
    return prover_.is_mated_within(after, mate.moves - 1);
  }

  /// No, if there was a short mate and the cursor's last move is slower; else Unknown.
  SolverResult passes_over_mate(const LineCursor& cursor) {
    const auto mate = short_mate(cursor.before);
    if (mate.answer != Answer::Yes || !mates_as_soon(cursor.now, mate).no()) return {};
    SolverResult result =
        disproved(Method::MateSearch, fmt::format("it passes over a mate in {}", mate.moves));
    result.help = numbered(cursor.before, mate.first, context_.style) + " does";
    return result;
  }

  SolverResult by_engine(const LineCursor& cursor) {
    // A small search misses deep defences, so it backs only a move that is far ahead.
    const auto screened = engine_.evaluate(cursor.before, NodeBudget::Small);
    if (!screened) return engine_.failure();
    if (screened->is_overwhelming() && compare_with_best(cursor, NodeBudget::Small).yes())
      return supported(Method::Engine);
    NodeBudget budget = full_budget(cursor.before);
    SolverResult result = compare_with_best(cursor, budget);
    // A move that does not lose may only take longer to show its win, so the large search must agree that it
    // fails.
    if (result.no() && engine_.can_afford_large() && may_win(cursor, budget)) {
      budget = NodeBudget::Large;
      result = compare_with_best(cursor, budget);
    }
    return result.yes() ? unless_ending_is_open(cursor, budget) : result;
  }

  bool may_win(const LineCursor& cursor, NodeBudget budget) {
    const auto evaluation = engine_.evaluate_along(cursor, budget);
    return evaluation && evaluation->chances() > -winning_chances;
  }

  SolverResult compare_with_best(const LineCursor& cursor, NodeBudget budget) {
    const auto best = engine_.evaluate(cursor.before, budget);
    if (best && best->line.front() == cursor.moves.back()) return supported(Method::Engine);
    const auto mine = engine_.evaluate_along(cursor, budget);
    if (!best || !mine) return engine_.failure();
    // Both moves get a search of their own, so that neither is judged by a deeper one.
    const Position other = cursor.before.after(best->line.front());
    const auto others = engine_.evaluate(other, budget);
    if (!others) return engine_.failure();
    const double gap = std::min(others->chances(), best->chances()) - mine->chances();
    const bool poorer = gap < clear_margin && mine->chances() > 2 * winning_chances &&
                        engine_.is_clearly_poorer(cursor.now, *mine, other, *others);
    if (gap < small_margin && !poorer) return supported(Method::Engine);
    const std::string reason = fmt::format("{}, but {}", engine_.describe(cursor.now, *mine),
                                           engine_.describe(cursor.before, *best));
    if (gap >= clear_margin || (poorer && loses_material(cursor))) return rejected(Method::Engine, reason);
    SolverResult result = context_.undecided(Method::Engine, reason);
    result.falls_short = true;
    return result;
  }

  /// An ending is won or drawn. Where the engine scores a lead that play does not convert, it does not know
  /// which, so any move may be the one that wins. The key must then stand out from the rest.
  SolverResult unless_ending_is_open(const LineCursor& cursor, NodeBudget budget) {
    const auto best = engine_.evaluate(cursor.before, budget);
    if (!best || best->chances() < no_win_chances || best->chances() >= decisive_chances ||
        !has_few_pieces(cursor.before.board()))
      return supported(Method::Engine);
    const auto mine = engine_.evaluate_along(cursor, budget);
    const auto others = engine_.evaluate(cursor.before, budget, std::span(cursor.moves).last(1));
    if (!mine || context_.engine_failure) return engine_.failure();
    if ((others && mine->chances() - others->chances() >= small_margin) ||
        (mine->chances() >= winning_chances &&
         play_out(context_, cursor.now, solver_, mine->centipawns).yes()))
      return supported(Method::Engine);
    return context_.undecided(Method::Engine,
                              engine_.describe(cursor.now, *mine) + ", and cannot tell which moves win");
  }

  bool loses_material(const LineCursor& cursor) {
    return forced_gain(context_, cursor.now, MaterialTarget(cursor.before, solver_, 0), trusted_depth)
               .value_or(0) < 1;
  }

  /// Material says nothing of a move that does not win, since the others may be as bad.
  SolverResult by_material(const LineCursor& cursor) {
    SolverResult wins = material_.prove(cursor);
    if (wins.no()) return context_.undecided(wins.method, wins.reason);
    return wins.yes() ? material_.gains_most(cursor) : wins;
  }

  [[nodiscard]] SolverResult no_gain() const {
    return context_.undecided(Method::MaterialSearch, "no mate or gain of material is found");
  }

  MaterialWin material_;
};

}  // namespace

JudgePointer best_move_judge(const JudgeInput& input) { return std::make_unique<BestMoveJudge>(input); }

}  // namespace caxton
