// `best move`: no other move is clearly better.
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

class BestMoveJudge : public Judge {
 public:
  explicit BestMoveJudge(const Case& one)
      : inquiry_(one.inquiry),
        prover_(one.inquiry),
        analyst_(one.inquiry, one.solver),
        solver_(one.solver),
        spoils_(one.exercise.start, one.solver, 1),
        gauge_(one.inquiry, spoils_) {}

  [[nodiscard]] std::string aim() const override { return "make the most of the position"; }

  Opinion keeps(const Trail& trail) override {
    if (count_legal_moves(trail.before) == 1) return proved(Method::Rules);
    if (Opinion mate = prover_.glance(trail, solver_); mate.yes()) return mate;
    if (inquiry_.tablebase().covers(trail.before))
      return look_up(inquiry_, trail.now, solver_, value_for(inquiry_, trail.before, solver_));
    return inquiry_.has_engine() ? by_engine(trail) : by_material(trail);
  }

  /// Material alone fails no move.
  Opinion seek_fault(const Trail& trail) override {
    return inquiry_.has_engine() || inquiry_.tablebase().covers(trail.before) ? keeps(trail) : Opinion{};
  }

  Opinion find(const Trail& trail) override {
    if (Opinion mate = prover_.glance(trail, solver_); mate.yes()) return mate;
    if (inquiry_.tablebase().covers(trail.now)) return look_up(inquiry_, trail.now, solver_, Wdl::Loss);
    if (inquiry_.has_engine()) {
      const auto worth = analyst_.worth(trail.now, Care::Full);
      return worth ? analyst_.support(trail.now, *worth) : analyst_.trouble();
    }
    const MaterialTarget most = spoils_.with_points(
        std::max(1, forced_gain(inquiry_, trail.now, spoils_, trusted_depth + 1).value_or(1)));
    const Sounding sounding = sound(inquiry_, trail.now, most);
    return sounding.yes() ? gain_shown(inquiry_, trail.now, most, sounding) : no_gain();
  }

  Rivals rivals(const Trail& root, Move key) override {
    if (inquiry_.tablebase().covers(root.now))
      return table_rivals(inquiry_, root.now, key, value_for(inquiry_, root.now, solver_));
    if (inquiry_.has_engine()) return analyst_.rivals(root, key, -1);
    return gauge_.rivals(root, key, Rivalry::AsMuchAsKey);
  }

 private:
  Opinion by_engine(const Trail& trail) {
    Opinion yes = supported(Method::Engine);
    Opinion opinion;
    for (const Care care : {Care::Screen, Care::Full}) {
      const auto best = analyst_.worth(trail.before, care);
      if (best && best->line.front() == trail.moves.back()) return yes;
      const auto mine = analyst_.worth_along(trail, care);
      if (!best || !mine) return analyst_.trouble();
      // Both moves get a search of their own, so that neither is judged by a deeper one.
      const Position other = trail.before.after(best->line.front());
      const auto others = analyst_.worth(other, care);
      if (!others) return analyst_.trouble();
      const double gap = std::min(others->chances(), best->chances()) - mine->chances();
      const bool poorer = gap < clear_gap && mine->chances() > 2 * winning_chances &&
                          analyst_.is_clearly_poorer(trail.now, *mine, other, *others);
      if (gap < slight_gap && !poorer) return yes;
      const std::string reason = fmt::format("{}, but {}", analyst_.describe(trail.now, *mine),
                                             analyst_.describe(trail.before, *best));
      opinion = inquiry_.undecided(Method::Engine, reason);
      opinion.falls_short = true;
      if (gap >= clear_gap || (poorer && loses_material(trail))) opinion = rejected(Method::Engine, reason);
    }
    return opinion;
  }

  bool loses_material(const Trail& trail) {
    return forced_gain(inquiry_, trail.now, MaterialTarget(trail.before, solver_, 0), trusted_depth)
               .value_or(0) < 1;
  }

  /// The move must win something, and no other more.
  Opinion by_material(const Trail& trail) {
    const Sounding gains = gauge_.sound(trail.now);
    if (!gains.yes()) return no_gain();
    const auto gain = forced_gain(inquiry_, trail.now, spoils_, gains.depth);
    if (!gain) return no_gain();
    const Sounding more =
        sound(inquiry_, trail.before, spoils_.with_points(*gain + 1), {.deepest = gains.depth + 1});
    if (*gain < boundless_gain && more.answer == Answer::Yes && more.move != trail.moves.back()) {
      return inquiry_.undecided(Method::MaterialSearch,
                                numbered(trail.before, more.move, inquiry_.style) + " seems to win more");
    }
    inquiry_.rely_on_depth(gains.depth);
    return supported(Method::MaterialSearch);
  }

  [[nodiscard]] Opinion no_gain() const {
    return inquiry_.undecided(Method::MaterialSearch, "no mate or gain of material is found");
  }

  Inquiry& inquiry_;
  MateProver prover_;
  Analyst analyst_;
  Colour solver_;
  MaterialTarget spoils_;
  Gauge gauge_;
};

}  // namespace

JudgePointer best_move_judge(const Case& one) { return std::make_unique<BestMoveJudge>(one); }

}  // namespace caxton
