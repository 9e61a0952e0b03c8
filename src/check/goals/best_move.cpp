// `best move`: no other move is clearly better.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "check/provers/gain_lines.hpp"
#include "check/provers/table_probe.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

class BestMoveJudge : public ProvingJudge {
 public:
  explicit BestMoveJudge(const JudgeInput& input)
      : ProvingJudge(input),
        target_(input.exercise.start, input.solver, 1),
        material_(input.context, target_) {}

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
    const MaterialTarget most = target_.with_points(
        std::max(1, forced_gain(context_, cursor.now, target_, trusted_depth + 1).value_or(1)));
    const DeepeningResult deepened = deepen(context_, cursor.now, most);
    return deepened.yes() ? gain_shown(context_, cursor.now, most, deepened) : no_gain();
  }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    if (const auto mate = short_mate(root.now); mate.answer == Answer::Yes)
      return other_keys_where(root.now, key,
                              [&](Move move) { return mates_as_soon(root.now.after(move), mate).yes(); });
    if (context_.tablebase().covers(root.now))
      return table_other_keys(context_, root.now, key, value_for(context_, root.now, solver_));
    if (context_.has_engine()) return engine_.other_keys(root, key, -1);
    return material_.other_keys(root, key, OtherKeyTest::AsMuchAsKey);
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
    SolverResult yes = supported(Method::Engine);
    SolverResult result;
    for (const NodeBudget budget : {NodeBudget::Small, full_budget(cursor.before), NodeBudget::Large}) {
      const auto best = engine_.evaluate(cursor.before, budget);
      // A small search misses deep defences, so it backs only a move that is far ahead.
      if (best && budget == NodeBudget::Small && !best->is_overwhelming()) continue;
      if (best && best->line.front() == cursor.moves.back()) return yes;
      const auto mine = engine_.evaluate_along(cursor, budget);
      if (!best || !mine) return engine_.failure();
      // Both moves get a search of their own, so that neither is judged by a deeper one.
      const Position other = cursor.before.after(best->line.front());
      const auto others = engine_.evaluate(other, budget);
      if (!others) return engine_.failure();
      const double gap = std::min(others->chances(), best->chances()) - mine->chances();
      const bool poorer = gap < clear_margin && mine->chances() > 2 * winning_chances &&
                          engine_.is_clearly_poorer(cursor.now, *mine, other, *others);
      if (gap < small_margin && !poorer) return yes;
      const std::string reason = fmt::format("{}, but {}", engine_.describe(cursor.now, *mine),
                                             engine_.describe(cursor.before, *best));
      result = context_.undecided(Method::Engine, reason);
      result.falls_short = true;
      if (gap >= clear_margin || (poorer && loses_material(cursor)))
        result = rejected(Method::Engine, reason);
      // A move that wins too may only take longer to show it, so the large search must agree that it fails.
      const bool is_doubtful =
          result.no() && mine->chances() >= winning_chances && engine_.can_afford_large();
      if (budget != NodeBudget::Small && !is_doubtful) break;
    }
    return result;
  }

  bool loses_material(const LineCursor& cursor) {
    return forced_gain(context_, cursor.now, MaterialTarget(cursor.before, solver_, 0), trusted_depth)
               .value_or(0) < 1;
  }

  /// The move must win something, and no other more.
  SolverResult by_material(const LineCursor& cursor) {
    const DeepeningResult gains = material_.deepen(cursor.now);
    if (!gains.yes() || material_.may_be_poisoned(cursor)) return no_gain();
    const auto gain = forced_gain(context_, cursor.now, target_, gains.depth);
    if (!gain) return no_gain();
    const DeepeningResult more =
        deepen(context_, cursor.before, target_.with_points(*gain + 1), {.deepest = gains.depth + 1});
    if (*gain < mate_gain && more.answer == Answer::Yes && more.move != cursor.moves.back()) {
      return context_.undecided(Method::MaterialSearch,
                                numbered(cursor.before, more.move, context_.style) + " seems to win more");
    }
    context_.rely_on_depth(gains.depth);
    return supported(Method::MaterialSearch);
  }

  [[nodiscard]] SolverResult no_gain() const {
    return context_.undecided(Method::MaterialSearch, "no mate or gain of material is found");
  }

  MaterialTarget target_;
  MaterialProbe material_;
};

}  // namespace

JudgePointer best_move_judge(const JudgeInput& input) { return std::make_unique<BestMoveJudge>(input); }

}  // namespace caxton
