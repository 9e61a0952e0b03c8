// `draw`. The solver's moves must keep at least a draw, and the start must offer no more.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/wording.hpp"
#include "check/provers/analyst.hpp"
#include "check/provers/draw_prover.hpp"
#include "check/provers/mate_prover.hpp"
#include "check/provers/tablebase.hpp"
#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// Chances within the first are a draw, and beyond the second are not.
constexpr double drawn_chances = 0.15;
constexpr double undrawn_chances = 0.3;

class DrawJudge : public Judge {
 public:
  explicit DrawJudge(const Case& one)
      : inquiry_(one.inquiry),
        prover_(one.inquiry, one.solver, any_draw),
        analyst_(one.inquiry, one.solver),
        solver_(one.solver) {}

  [[nodiscard]] std::string aim() const override { return "draw"; }

  Opinion keeps(const Trail& trail) override { return at_least_drawn(trail); }
  Opinion find(const Trail& trail) override { return at_least_drawn(trail); }

  Rivals rivals(const Trail& root, Move key) override {
    if (inquiry_.tablebase().covers(root.now)) return table_rivals(inquiry_, root.now, key, Wdl::Draw);
    if (inquiry_.has_engine()) return analyst_.rivals(root, key, -drawn_chances);
    return rivals_where(root.now, key,
                        [&](Move move) { return prover_.prove(root.now.after(move), 1, 20'000).yes(); });
  }

  void check_premise(const Trail& root, Outcome& outcome) override {
    if (outcome.verdict == Verdict::Failed) return;
    const Opinion more = more_than_drawn(root);
    if (!more.exact) outcome.limit_to(Verdict::Supported);
    if (more.yes()) {
      outcome.method = more.method;
      outcome.object({Severity::Error,
                      Code::GoalNotMet,
                      {},
                      fmt::format("{} can do better than draw: {}", name_of(solver_), more.reason),
                      "make the goal \"win\", or change the position"});
    } else if (!more.known() && outcome.verdict > Verdict::Unverified) {
      outcome.object(
          {Severity::Warning,
           Code::Unverified,
           {},
           fmt::format("could not show that {} has no more than a draw: {}", name_of(solver_), more.reason),
           more.help});
    }
  }

 private:
  Opinion at_least_drawn(const Trail& trail) {
    const Position& position = trail.now;
    if (inquiry_.tablebase().covers(position)) return look_up(inquiry_, position, solver_, Wdl::Draw);
    if (Opinion mated = MateProver(inquiry_).glance_at_defeat(trail, solver_); mated.no()) return mated;
    const int moves = std::clamp(static_cast<int>(trail.ahead.size() + 1) / 2, 2, 4);
    if (Opinion forced = prover_.prove(position, moves, 200'000); forced.yes()) return forced;
    if (!inquiry_.has_engine())
      return inquiry_.undecided(Method::DrawSearch, "no stalemate or perpetual check is forced");
    const bool finding = position.turn() == solver_;
    std::optional<Worth> worth;
    for (const Care care : {finding ? Care::Full : Care::Screen, Care::Full}) {
      worth = analyst_.worth_along(trail, care, -drawn_chances);
      if (!worth) return analyst_.trouble();
      if (worth->chances() >= -drawn_chances) return analyst_.support(position, *worth);
    }
    Opinion opinion = inquiry_.undecided(Method::Engine, analyst_.describe(position, *worth));
    opinion.falls_short = true;
    if (worth->chances() >= -undrawn_chances) return opinion;
    return rejected(Method::Engine, opinion.reason);
  }

  /// Without an engine or a table only a mate is seen.
  Opinion more_than_drawn(const Trail& root) {
    const bool covered = inquiry_.tablebase().covers(root.now);
    Opinion win =
        covered ? look_up(inquiry_, root.now, solver_, Wdl::Win) : MateProver(inquiry_).glance(root, solver_);
    if (win.yes()) win.reason = numbered(root.now, win.line.front(), inquiry_.style) + " wins";
    if (win.known()) return win;
    if (!inquiry_.has_engine()) return {Answer::No};
    std::optional<Worth> worth;
    for (const Care care : {Care::Screen, Care::Full}) {
      worth = analyst_.worth(root.now, care);
      if (!worth) return analyst_.trouble();
      if (worth->chances() <= drawn_chances) return rejected(Method::Engine);
    }
    Opinion opinion = inquiry_.undecided(Method::Engine, analyst_.describe(root.now, *worth));
    if (worth->chances() > undrawn_chances) opinion.answer = Answer::Yes;
    return opinion;
  }

  Inquiry& inquiry_;
  DrawProver prover_;
  Analyst analyst_;
  Colour solver_;
};

}  // namespace

JudgePointer draw_judge(const Case& one) { return std::make_unique<DrawJudge>(one); }

}  // namespace caxton
