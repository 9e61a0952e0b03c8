// `win`; also `lose`, which is a win for the side that waits.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/provers/best_play.hpp"
#include "check/provers/draw_prover.hpp"
#include "check/provers/ending_ideas.hpp"
#include "check/provers/fortress.hpp"
#include "check/provers/material_win.hpp"
#include "check/provers/play_out.hpp"
#include "check/provers/table_probe.hpp"
#include "check/provers/teaching_line.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// About +2.3.
constexpr double safe_win_chances = winning_chances + small_margin;

/// A score that only just wins may be on its way down.
bool is_narrow_win(const Evaluation& evaluation) {
  return evaluation.chances() >= winning_chances && evaluation.chances() < safe_win_chances;
}

/// Whether one of the cursor's last two positions has stood three times.
bool repeats_three_times(const LineCursor& cursor) {
  std::vector keys{cursor.start.key()};
  Position position = cursor.start;
  for (const Move move : cursor.moves) keys.push_back((position = position.after(move)).key());
  return std::ranges::count(keys, cursor.now.key()) >= 3 ||
         std::ranges::count(keys, cursor.before.key()) >= 3;
}

class WinJudge : public ProvingJudge {
 public:
  explicit WinJudge(const JudgeInput& input)
      : ProvingJudge(input),
        material_(input.context, input.exercise.start, input.solver),
        unsolved_(input.exercise.solution.plies.empty()),
        gain_(input.exercise.before_exchange.value_or(input.exercise.start), input.solver, 1) {}

  [[nodiscard]] std::string task() const override { return "win"; }

  SolverResult holds(const LineCursor& cursor) override {
    if (SolverResult known = exactly(cursor); known.known()) return known;
    return context_.has_engine() ? by_engine(cursor) : material_.prove(cursor);
  }

  SolverResult refute(const LineCursor& cursor) override {
    if (SolverResult known = exactly(cursor); known.known()) return known;
    if (!context_.has_engine()) return MateProver(context_).quick_defeat_probe(cursor, solver_);
    const auto screened = engine_.evaluate(cursor.now, NodeBudget::Small);
    return screened && is_refuted(cursor, *screened, NodeBudget::Small) ? by_engine(cursor) : SolverResult{};
  }

  /// An author who marks a move as a mistake has often looked further than a small search.
  SolverResult try_holds(const LineCursor& cursor) override {
    SolverResult result = holds(cursor);
    if (!result.yes() || result.exact) return result;
    const auto evaluation =
        context_.has_engine() ? engine_.evaluate(cursor.now, NodeBudget::Normal) : std::nullopt;
    return evaluation && evaluation->chances() >= decisive_chances ? result : SolverResult{};
  }

  SolverResult find(const LineCursor& cursor) override {
    SolverResult result = exactly(cursor);
    if (!result.known() && !context_.has_engine()) return material_.prove(cursor);
    if (!result.known()) {
      auto evaluation = engine_.evaluate(cursor.now, NodeBudget::Normal);
      if (evaluation) evaluation = deepened_if_narrow(cursor, *evaluation);
      // A move that a message offers must pass when it is checked in full.
      if (evaluation && context_.reduced_budgets && is_narrow_win(*evaluation)) return {};
      result = evaluation ? verdict_on(cursor, *evaluation) : engine_.failure();
    }
    if (result.yes()) result.line = up_to_the_point(cursor.now, std::move(result.line));
    return result;
  }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    if (context_.tablebase().covers(root.now)) return table_other_keys(context_, root.now, key, Wdl::Win);
    if (context_.has_engine()) return engine_.other_keys(root, key, winning_chances);
    return material_.other_keys(root, key);
  }

  /// Where no solution is given: the play after the key, or from the start if the loser moves first.
  Line continuation(const LineCursor& cursor) override {
    if (!unsolved_ || cursor.moves.size() > 1 || cursor.now.turn() == solver_ || !has_legal_move(cursor.now))
      return {};
    prover_.allow(20'000);
    if (const auto mate = prover_.quickest_defeat(cursor.now, 4); mate.answer == Answer::Yes) {
      prover_.allow(2'000'000);
      return prover_.play_out(cursor.now, solver_, mate.moves);
    }
    if (const std::vector<Move> bridge = bridge_line(context_, cursor.now); !bridge.empty())
      return line_of(bridge);
    if (Line taught = teaching_line(context_, cursor); !taught.plies.empty() || !cursor.moves.empty())
      return taught;
    std::vector<Move> line = holds(cursor).line;
    if (line.empty())
      line = {context_.tablebase().covers(cursor.now) ? context_.tablebase().best_move(cursor.now)
                                                      : legal_moves(cursor.now)[0]};
    if (line.size() == 1) std::ranges::copy(find(cursor.after(line.front())).line, std::back_inserter(line));
    return line_of(line);
  }

  std::optional<Trade> trade(const LineCursor& end) override { return trade_of_win(context_, end, gain_); }

 private:
  /// What an earlier search has said of a position.
  struct Foresight {
    double chances = 0;
    bool is_deep = false;
  };

  SolverResult exactly(const LineCursor& cursor) {
    if (repeats_three_times(cursor))
      return disproved(Method::Rules, "the same position has stood three times, which draws");
    if (is_stalemate(cursor.now)) return disproved(Method::Rules, "it is stalemate");
    if (is_dead(cursor.now)) return disproved(Method::Rules, "neither side can mate any more");
    if (const Board& board = cursor.now.board(); !context_.tablebase().covers(cursor.now) &&
                                                 !board.pieces(~solver_).several() &&
                                                 holds_wrong_corner(board, ~solver_))
      return disproved(Method::Rules, "the King holds the corner where the Pawns would queen");
    if (context_.tablebase().covers(cursor.start) && context_.tablebase().covers(cursor.now))
      return look_up(context_, cursor.now, solver_, Wdl::Win);
    if (SolverResult mate = prover_.quick_mate_probe(cursor, solver_); mate.yes()) return mate;
    return context_.prefers_table(cursor.now) ? look_up(context_, cursor.now, solver_, Wdl::Win)
                                              : SolverResult{};
  }

  SolverResult by_engine(const LineCursor& cursor) {
    engine_.study_line(cursor, NodeBudget::Screen);
    const auto first =
        engine_.evaluate(cursor.now, cursor.moves.size() > 1 ? NodeBudget::Screen : NodeBudget::Short);
    if (!first) return engine_.failure();
    if (first->mates()) return verdict_on(cursor, *first);
    const auto known = foreseen_.find(cursor.now.key());
    // A search of the position itself that sees no win outweighs what was foreseen.
    const Foresight earlier = known != foreseen_.end() && first->chances() >= no_win_chances
                                  ? known->second
                                  : Foresight{first->chances()};
    if (earlier.chances < winning_chances) engine_.study_line(cursor, NodeBudget::Small);
    auto evaluation = engine_.evaluate(cursor.now, NodeBudget::Small);
    if (evaluation && evaluation->chances() < winning_chances) {
      evaluation = engine_.evaluate_along(cursor, NodeBudget::Normal, safe_win_chances);
    } else if (evaluation) {
      evaluation = confirmed(cursor, earlier, *evaluation);
    }
    if (evaluation && deserves_large_search(cursor, *evaluation)) {
      evaluation = engine_.evaluate(cursor.now, NodeBudget::Large);
    } else if (evaluation) {
      evaluation = deepened_if_narrow(cursor, *evaluation);
    }
    if (!evaluation) return engine_.failure();
    if (evaluation->line.size() >= 2 && evaluation->chances() >= safe_win_chances) {
      foreseen_[cursor.now.after_line(std::span(evaluation->line).first(2)).key()] = {
          evaluation->chances(), evaluation->budget >= NodeBudget::Normal};
    }
    return verdict_on(cursor, *evaluation);
  }

  /// Small searches miss deep defences. The lower that two of them score a win, the larger the search that
  /// must agree.
  std::optional<Evaluation> confirmed(const LineCursor& cursor, Foresight first, const Evaluation& second) {
    const double lower = std::min(first.chances, second.chances());
    if (lower >= (first.is_deep ? safe_win_chances : decisive_chances)) return second;
    if (second.chances() >= safe_win_chances && first.chances >= no_win_chances) {
      auto third = engine_.confirm(cursor, NodeBudget::Medium, safe_win_chances);
      if (!third || third->chances() >= (lower >= safe_win_chances ? safe_win_chances : decisive_chances))
        return third;
    }
    return engine_.confirm(cursor, NodeBudget::Normal, safe_win_chances);
  }

  std::optional<Evaluation> deepened_if_narrow(const LineCursor& cursor, const Evaluation& evaluation) {
    if (!is_narrow_win(evaluation) || !engine_.can_afford_large() || context_.tablebase().covers(cursor.now))
      return evaluation;
    return engine_.evaluate_along(cursor, NodeBudget::Large, winning_chances);
  }

  /// The score is short of a win but no worse than level, and the author's line goes on and wins.
  bool deserves_large_search(const LineCursor& cursor, const Evaluation& evaluation) {
    if (evaluation.chances() >= winning_chances || evaluation.chances() < -no_win_chances ||
        !engine_.can_afford_large())
      return false;
    if (cursor.ahead.size() < 2) return evaluation.chances() >= no_win_chances;
    const LineCursor answered = cursor.after(cursor.ahead[0]).after(cursor.ahead[1]);
    const auto further = engine_.evaluate_along(answered, NodeBudget::Normal, winning_chances);
    return further &&
           further->chances() >= (evaluation.is_answered_in(cursor) ? no_win_chances : winning_chances);
  }

  SolverResult verdict_on(const LineCursor& cursor, const Evaluation& evaluation) {
    const std::string score = engine_.describe(cursor.now, evaluation);
    if (evaluation.chances() < decisive_chances && context_.tablebase().covers(cursor.now))
      return look_up(context_, cursor.now, solver_, Wdl::Win);
    if (evaluation.chances() >= winning_chances) {
      if (context_.reduced_budgets || !may_be_fortress(cursor.now, evaluation) ||
          is_tested_later(cursor, evaluation) ||
          play_out(context_, cursor.now, solver_, evaluation.centipawns).yes())
        return engine_.support(cursor.now, evaluation);
      return context_.engine_failure
                 ? engine_.failure()
                 : undecided(score + ", but makes no progress in play, as against a fortress");
    }
    if (is_refuted(cursor, evaluation, NodeBudget::Normal)) return rejected(Method::Engine, score);
    if (SolverResult drawn = forced_draw(cursor.now); drawn.no()) return drawn;
    SolverResult result = undecided(score);
    if (evaluation.chances() >= no_win_chances)
      result.help = "a win needs about +1.7; name what is won, such as \"win a pawn\", or " + result.help;
    result.falls_short = true;
    return result;
  }

  /// Whether the author goes on with the engine's defence, or with one that is about as good.
  bool is_tested_later(const LineCursor& cursor, const Evaluation& evaluation) {
    if (cursor.now.turn() == solver_ || cursor.ahead.size() < 2) return false;
    if (evaluation.is_answered_in(cursor)) return true;
    const auto later = engine_.evaluate(cursor.now.after_line(cursor.ahead.first(2)), NodeBudget::Screen);
    return later && later->centipawns <= evaluation.centipawns + a_pawn;
  }

  /// A level score is no evidence, since the win may lie deeper. Standing worse is, and so is a clearly
  /// better move.
  bool is_refuted(const LineCursor& cursor, const Evaluation& evaluation, NodeBudget budget) {
    if (evaluation.chances() >= winning_chances) return false;
    if (evaluation.chances() <= -winning_chances) return true;
    if (cursor.moves.empty() || cursor.now.turn() == solver_) return false;
    const auto best = engine_.evaluate(cursor.before, budget);
    const double needed = evaluation.chances() < no_win_chances && best && best->chances() >= winning_chances
                              ? 2 * small_margin
                              : clear_margin;
    return best && best->line.front() != cursor.moves.back() &&
           best->chances() - evaluation.chances() >= needed;
  }

  /// No, if the defender can force stalemate or perpetual check.
  SolverResult forced_draw(const Position& position) {
    const SolverResult draw = DrawProver(context_, ~solver_, any_draw).prove(position, 3, 50'000);
    if (!draw.yes()) return {};
    const std::string how = draw.line.empty() ? "" : " with " + numbered(position, draw.line, context_.style);
    return disproved(Method::DrawSearch, name_of(~solver_) + " forces a draw" + how);
  }

  [[nodiscard]] SolverResult undecided(std::string reason) const {
    return context_.undecided(Method::Engine, std::move(reason));
  }

  MaterialWin material_;
  bool unsolved_;
  MaterialTarget gain_;
  /// The positions two plies along the lines of the searches so far, on which those spent most of their
  /// nodes.
  std::map<PositionKey, Foresight> foreseen_;
};

}  // namespace

JudgePointer win_judge(const JudgeInput& input) { return std::make_unique<WinJudge>(input); }

}  // namespace caxton
