// `win`; also `lose`, which is a win for the side that waits.
#include <fmt/format.h>

#include "check/goals/analyst.hpp"
#include "check/goals/gauge.hpp"
#include "check/goals/goals.hpp"
#include "check/goals/mate_prover.hpp"
#include "check/goals/tablebase.hpp"
#include "check/goals/wording.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// Without an engine, a win is a gain that leaves the solver two points ahead.
Spoils winning_spoils(const Position& start, Colour solver) {
  return {start, solver, std::max(1, 2 - material_balance(start, solver))};
}

class WinJudge : public Judge {
 public:
  explicit WinJudge(const Case& one)
      : inquiry_(one.inquiry),
        prover_(one.inquiry),
        analyst_(one.inquiry, one.solver),
        solver_(one.solver),
        spoils_(winning_spoils(one.exercise.start, one.solver)),
        unsolved_(one.exercise.solution.plies.empty()) {}

  [[nodiscard]] std::string aim() const override { return "win"; }

  Opinion keeps(const Trail& trail) override {
    if (Opinion known = exactly(trail); known.known()) return known;
    if (!inquiry_.has_engine()) return by_material(trail);
    std::optional<Worth> worth;
    for (const Care care : {Care::Screen, Care::Full, Care::Utmost}) {
      if (care == Care::Utmost && !deserves_last_look(trail, *worth)) break;
      worth = analyst_.worth_along(trail, care);
      if (!worth) return analyst_.trouble();
      if (worth->chances() >= winning_chances) return analyst_.support(trail.now, *worth);
    }
    bool fails = worth->chances() < no_win_chances;
    if (!fails && !trail.moves.empty()) {
      const auto best = analyst_.worth(trail.before, Care::Full);
      fails =
          best && best->line.front() != trail.moves.back() && best->chances() - worth->chances() >= clear_gap;
    }
    return missed(trail, *worth, fails);
  }

  Opinion find(const Trail& trail) override {
    if (Opinion known = exactly(trail); known.known()) return known;
    if (!inquiry_.has_engine()) return by_material(trail);
    const auto worth = analyst_.worth(trail.now, Care::Full);
    if (!worth) return analyst_.trouble();
    if (worth->chances() >= winning_chances) return analyst_.support(trail.now, *worth);
    return missed(trail, *worth, worth->chances() < no_win_chances);
  }

  Rivals rivals(const Trail& root, Move key) override {
    if (Endgames::cover(root.now)) return table_rivals(inquiry_, root.now, key, GameValue::Win);
    if (inquiry_.has_engine()) return analyst_.rivals(root, key, winning_chances);
    return material_rivals(inquiry_, root, key, spoils_, true);
  }

  /// Where the loser starts and no solution is given: his best try, and the answer to it.
  Line continuation(const Trail& trail) override {
    if (!unsolved_ || !trail.moves.empty()) return {};
    std::vector<Move> line = keeps(trail).line;
    if (line.empty())
      line = {Endgames::cover(trail.now) ? inquiry_.endgames().best_move(trail.now)
                                         : legal_moves(trail.now)[0]};
    if (line.size() == 1) std::ranges::copy(find(trail.after(line.front())).line, std::back_inserter(line));
    return line_of(line);
  }

 private:
  Opinion exactly(const Trail& trail) {
    if (is_stalemate(trail.now)) return {Answer::No, Method::Rules, true, {}, "it is stalemate"};
    if (is_dead(trail.now)) return {Answer::No, Method::Rules, true, {}, "neither side can mate any more"};
    if (Endgames::cover(trail.start) && Endgames::cover(trail.now))
      return look_up(inquiry_, trail.now, solver_, GameValue::Win);
    if (Opinion mate = prover_.glance(trail, solver_); mate.yes()) return mate;
    return Endgames::cover(trail.now) ? look_up(inquiry_, trail.now, solver_, GameValue::Win) : Opinion{};
  }

  /// The engine's defence does not turn the tables; and the author has foreseen it, or his own line does win.
  bool deserves_last_look(const Trail& trail, const Worth& worth) {
    if (trail.ahead.size() < 2 || worth.chances() < -no_win_chances) return false;
    if (!worth.line.empty() && worth.line.front() == trail.ahead.front()) return true;
    const auto further = analyst_.worth_along(trail.after(trail.ahead[0]).after(trail.ahead[1]), Care::Full);
    return further && further->chances() >= winning_chances;
  }

  Opinion missed(const Trail& trail, const Worth& worth, bool fails) {
    Opinion opinion = inquiry_.undecided(Method::Engine, analyst_.describe(trail.now, worth));
    opinion.help = "a win needs about +1.7; name what is won, such as \"win a pawn\", or " + opinion.help;
    opinion.falls_short = true;
    return fails ? Opinion{Answer::No, Method::Engine, false, {}, opinion.reason} : opinion;
  }

  /// Material alone never fails a win; being mated does.
  Opinion by_material(const Trail& trail) {
    const Opinion mated = MateProver(inquiry_).glance(trail, ~solver_);
    if (mated.yes()) {
      return {Answer::No,
              Method::MateSearch,
              true,
              {},
              fmt::format("{} is mated{}{}", name_of(solver_), mated.line.empty() ? "" : " after ",
                          numbered(trail.now, mated.line, inquiry_.style))};
    }
    const Sounding sounding = sound(inquiry_, trail.now, spoils_);
    if (!sounding.yes()) {
      return inquiry_.undecided(
          Method::MaterialSearch,
          fmt::format("no mate or decisive gain is forced within {} plies", sounding.depth));
    }
    if (trail.now.turn() == solver_) return gain_shown(inquiry_, trail.now, spoils_, sounding);
    inquiry_.rely_on_depth(sounding.depth);
    return {Answer::Yes, Method::MaterialSearch};
  }

  Inquiry& inquiry_;
  MateProver prover_;
  Analyst analyst_;
  Colour solver_;
  Spoils spoils_;
  bool unsolved_;
};

}  // namespace

JudgePointer win_judge(const Case& one) { return std::make_unique<WinJudge>(one); }

}  // namespace caxton
