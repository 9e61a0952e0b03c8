// `win`; also `lose`, which is a win for the side that waits.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/wording.hpp"
#include "check/provers/analyst.hpp"
#include "check/provers/gain_lines.hpp"
#include "check/provers/mate_prover.hpp"
#include "check/provers/tablebase.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// Without an engine, a win is a gain that leaves the solver two points ahead.
MaterialTarget winning_spoils(const Position& start, Colour solver) {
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
        gauge_(one.inquiry, spoils_),
        unsolved_(one.exercise.solution.plies.empty()) {}

  [[nodiscard]] std::string aim() const override { return "win"; }

  Opinion keeps(const Trail& trail) override {
    if (Opinion known = exactly(trail); known.known()) return known;
    if (!inquiry_.has_engine()) return by_material(trail);
    Opinion opinion = by_engine(trail);
    if (opinion.yes() || trail.ahead.size() < 2) return opinion;
    // A last look is dear, and a mere doubt is not worth one if the end of the line will raise another.
    return !opinion.no() && ends_in_doubt(trail) ? opinion : after_last_look(trail, std::move(opinion));
  }

  Opinion seek_fault(const Trail& trail) override {
    if (Opinion known = exactly(trail); known.known()) return known;
    if (!inquiry_.has_engine()) return MateProver(inquiry_).glance_at_defeat(trail, solver_);
    Opinion opinion = by_engine(trail);
    return opinion.no() ? after_last_look(trail, std::move(opinion)) : opinion;
  }

  Opinion find(const Trail& trail) override {
    if (Opinion known = exactly(trail); known.known()) return known;
    if (!inquiry_.has_engine()) return by_material(trail);
    const auto worth = analyst_.worth(trail.now, Care::Full);
    if (!worth) return analyst_.trouble();
    if (worth->chances() >= winning_chances) return analyst_.support(trail.now, *worth);
    return worth->chances() < no_win_chances ? not_won(trail, *worth) : doubtful(trail, *worth);
  }

  Rivals rivals(const Trail& root, Move key) override {
    if (inquiry_.tablebase().covers(root.now)) return table_rivals(inquiry_, root.now, key, Wdl::Win);
    if (inquiry_.has_engine()) return analyst_.rivals(root, key, winning_chances);
    return gauge_.rivals(root, key, Rivalry::AsMuchAsKey);
  }

  /// Where the loser starts and no solution is given: his best try, and the answer to it.
  Line continuation(const Trail& trail) override {
    if (!unsolved_ || !trail.moves.empty()) return {};
    std::vector<Move> line = keeps(trail).line;
    if (line.empty())
      line = {inquiry_.tablebase().covers(trail.now) ? inquiry_.tablebase().best_move(trail.now)
                                                     : legal_moves(trail.now)[0]};
    if (line.size() == 1) std::ranges::copy(find(trail.after(line.front())).line, std::back_inserter(line));
    return line_of(line);
  }

 private:
  Opinion exactly(const Trail& trail) {
    if (is_stalemate(trail.now)) return disproved(Method::Rules, "it is stalemate");
    if (is_dead(trail.now)) return disproved(Method::Rules, "neither side can mate any more");
    if (inquiry_.tablebase().covers(trail.start) && inquiry_.tablebase().covers(trail.now))
      return look_up(inquiry_, trail.now, solver_, Wdl::Win);
    if (Opinion mate = prover_.glance(trail, solver_); mate.yes()) return mate;
    return inquiry_.tablebase().covers(trail.now) ? look_up(inquiry_, trail.now, solver_, Wdl::Win)
                                                  : Opinion{};
  }

  Opinion by_engine(const Trail& trail) {
    const auto screened = analyst_.worth(trail.now, Care::Screen);
    if (screened && screened->chances() >= winning_chances) return analyst_.support(trail.now, *screened);
    return with_care(trail, Care::Full);
  }

  Opinion with_care(const Trail& trail, Care care) {
    const auto worth = analyst_.worth_along(trail, care, winning_chances);
    if (!worth) return analyst_.trouble();
    if (worth->chances() >= winning_chances) return analyst_.support(trail.now, *worth);
    return worth->chances() < no_win_chances || is_outdone(trail, *worth) ? not_won(trail, *worth)
                                                                          : doubtful(trail, *worth);
  }

  /// Whether the best move is clearly better than the trail's last.
  bool is_outdone(const Trail& trail, const Worth& worth) {
    if (trail.moves.empty()) return false;
    const auto best = analyst_.worth(trail.before, Care::Full);
    return best && best->line.front() != trail.moves.back() && best->chances() - worth.chances() >= clear_gap;
  }

  /// Whether the solver's last printed move is neither backed nor failed.
  bool ends_in_doubt(Trail trail) {
    while (trail.ahead.size() >= 2) trail = trail.after(trail.ahead[0]).after(trail.ahead[1]);
    return !keeps(trail).known();
  }

  /// It is taken where the engine's defence does not turn the tables; and the author has foreseen it, or his
  /// own line does win.
  Opinion after_last_look(const Trail& trail, Opinion opinion) {
    const auto worth = analyst_.worth_along(trail, Care::Full, winning_chances);
    if (trail.ahead.size() < 2 || !worth || worth->chances() < -no_win_chances) return opinion;
    if (!worth->foreseen_in(trail)) {
      const Trail answered = trail.after(trail.ahead[0]).after(trail.ahead[1]);
      const auto further = analyst_.worth_along(answered, Care::Full, winning_chances);
      if (!further || further->chances() < winning_chances) return opinion;
    }
    return with_care(trail, Care::Utmost);
  }

  [[nodiscard]] Opinion not_won(const Trail& trail, const Worth& worth) const {
    return rejected(Method::Engine, analyst_.describe(trail.now, worth));
  }

  [[nodiscard]] Opinion doubtful(const Trail& trail, const Worth& worth) const {
    Opinion opinion = inquiry_.undecided(Method::Engine, analyst_.describe(trail.now, worth));
    opinion.help = "a win needs about +1.7; name what is won, such as \"win a pawn\", or " + opinion.help;
    opinion.falls_short = true;
    return opinion;
  }

  /// Material alone never fails a win; being mated does.
  Opinion by_material(const Trail& trail) {
    if (Opinion mated = MateProver(inquiry_).glance_at_defeat(trail, solver_); mated.no()) return mated;
    const Sounding sounding = gauge_.sound(trail.now);
    if (!sounding.yes()) {
      return inquiry_.undecided(
          Method::MaterialSearch,
          fmt::format("no mate or decisive gain is forced within {} plies", sounding.depth));
    }
    if (trail.now.turn() == solver_) return gain_shown(inquiry_, trail.now, spoils_, sounding);
    inquiry_.rely_on_depth(sounding.depth);
    return supported(Method::MaterialSearch);
  }

  Inquiry& inquiry_;
  MateProver prover_;
  Analyst analyst_;
  Colour solver_;
  MaterialTarget spoils_;
  Gauge gauge_;
  bool unsolved_;
};

}  // namespace

JudgePointer win_judge(const Case& one) { return std::make_unique<WinJudge>(one); }

}  // namespace caxton
