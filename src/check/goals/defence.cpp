// `defend`: the other side threatens mate or material, and the solution loses neither.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/wording.hpp"
#include "check/provers/analyst.hpp"
#include "check/provers/gain_lines.hpp"
#include "check/provers/mate_prover.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// A defence is looked at as deeply as a short combination, but is not asked to hold a lost game for ever.
constexpr Reach defence_reach{sounding_nodes / 2, 8, 8};

class DefenceJudge : public Judge {
 public:
  explicit DefenceJudge(const Case& one)
      : inquiry_(one.inquiry),
        enemy_(one.inquiry),
        own_(one.inquiry),
        analyst_(one.inquiry, one.solver),
        solver_(one.solver),
        loss_(one.exercise.start, ~one.solver, 1) {}

  [[nodiscard]] std::string aim() const override { return "meet the threat"; }

  Opinion keeps(const Trail& trail) override {
    if (Opinion mate = own_.glance(trail, solver_); mate.yes()) return mate;
    if (Opinion mated = enemy_.glance_at_defeat(trail, solver_); mated.no()) return mated;
    Reach reach = defence_reach;
    reach.deepest = reach.enough =
        std::max(reach.deepest, static_cast<int>(std::min<std::size_t>(trail.ahead.size(), 20)) + 2);
    const Sounding sounding = sound(inquiry_, trail.now, loss_, reach);
    if (sounding.answer == Answer::No && sounding.depth >= trusted_depth) {
      inquiry_.rely_on_depth(sounding.depth);
      Opinion safe = supported(Method::MaterialSearch);
      if (trail.now.turn() == solver_ && !sounding.move.is_null()) safe.line = {sounding.move};
      return safe;
    }
    if (!sounding.yes()) return inquiry_.undecided(Method::MaterialSearch, "the search does not settle");
    return lost(trail, sounding);
  }

  Opinion find(const Trail& trail) override { return keeps(trail); }

  Rivals rivals(const Trail& root, Move key) override {
    return rivals_where(root.now, key, [&](Move move) {
      const Trail next = root.after(move);
      return sound(inquiry_, next.now, loss_, {defence_reach.nodes, 5, 3}).answer == Answer::No &&
             keeps(next).yes();
    });
  }

  void check_premise(const Trail& root, Outcome& outcome) override {
    if (root.now.in_check()) return;
    const Trail passed(root.now.after(Move{}));
    if (enemy_.glance(passed, ~solver_).yes()) return;
    outcome.limit_to(Verdict::Supported);
    const Sounding threat = sound(inquiry_, passed.now, loss_);
    if (threat.yes()) return;
    const bool none = threat.steady(8) == Answer::No;
    outcome.object({none ? Severity::Error : Severity::Warning,
                    none ? Code::GoalNotMet : Code::Unverified,
                    {},
                    fmt::format("{} threatens neither mate nor material within {} plies", name_of(~solver_),
                                threat.depth),
                    none ? "check the position, or choose another goal, such as \"best move\""
                         : std::string(more_effort_help)});
  }

 private:
  /// Material that comes back beyond the horizon is not lost, so an engine that sees a win is heeded.
  Opinion lost(const Trail& trail, const Sounding& sounding) {
    Opinion no = rejected(Method::MaterialSearch, "every move loses material");
    if (trail.now.turn() != solver_) {
      const Opinion shown = gain_shown(inquiry_, trail.now, loss_, sounding);
      no.reason = fmt::format("{} wins material with {}", name_of(~solver_),
                              numbered(trail.now, shown.line, inquiry_.style));
    }
    if (!inquiry_.has_engine() || trail.now.turn() == solver_) return no;
    const auto worth = analyst_.worth_along(trail, Care::Full);
    if (!worth) return analyst_.trouble();
    if (worth->centipawns < std::max(-100 * loss_.baseline(), 0) + 300) return no;
    Opinion unsure =
        inquiry_.undecided(Method::Engine, no.reason + ", but " + analyst_.describe(trail.now, *worth));
    unsure.falls_short = true;
    return unsure;
  }

  Inquiry& inquiry_;
  MateProver enemy_;
  MateProver own_;
  Analyst analyst_;
  Colour solver_;
  MaterialTarget loss_;
};

}  // namespace

JudgePointer defence_judge(const Case& one) { return std::make_unique<DefenceJudge>(one); }

}  // namespace caxton
