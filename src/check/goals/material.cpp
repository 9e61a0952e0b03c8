// `win pawn`, `win queen` and the like; also `threat`, which is `win material` after a pass.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/provers/analyst.hpp"
#include "check/provers/gain_lines.hpp"
#include "check/provers/mate_prover.hpp"

namespace caxton {
namespace {

struct PrizeEntry {
  std::string_view words;
  std::optional<Role> man;
};

constexpr EnumArray<Prize, PrizeEntry, 7> prize_entries{{{{"material"},
                                                          {"a Pawn"},
                                                          {"the Exchange", Role::Rook},
                                                          {"a piece", Role::Knight},
                                                          {"a Rook", Role::Rook},
                                                          {"the Queen", Role::Queen},
                                                          {}}}};

MaterialTarget spoils_claimed(const Case& one) {
  const std::vector<Claim>& claims = one.exercise.goal.claims;
  int points = points_of(one.claim);
  for (const Claim& claim : claims) {
    if (claim.kind == GoalKind::Material) points = std::min(points, points_of(claim));
  }
  MaterialTarget spoils(one.exercise.start, one.solver, points);
  for (const Claim& claim : claims) {
    if (const auto man = prize_entries[claim.prize].man) spoils.accept(*man);
  }
  return spoils;
}

std::string material_aim(const Goal& goal) {
  if (goal.kind() == GoalKind::Threat) return "mate or win material";
  std::vector<std::string> prizes;
  for (const Claim& claim : goal.claims) {
    if (claim.kind != GoalKind::Material) continue;
    prizes.push_back(claim.prize == Prize::Amount ? counted(claim.count, "point")
                                                  : std::string(prize_entries[claim.prize].words));
  }
  const bool mate = std::ranges::count(goal.claims, GoalKind::Mate, &Claim::kind) > 0;
  return (mate ? "mate or win " : "win ") + listed(prizes, "or");
}

class MaterialJudge : public Judge {
 public:
  explicit MaterialJudge(const Case& one)
      : inquiry_(one.inquiry),
        prover_(one.inquiry),
        analyst_(one.inquiry, one.solver),
        spoils_(spoils_claimed(one)),
        gauge_(one.inquiry, spoils_),
        aim_(material_aim(one.exercise.goal)),
        rivalry_(one.claim.prize == Prize::Material ? Rivalry::AsMuchAsKey : Rivalry::AnyGain) {}

  [[nodiscard]] std::string aim() const override { return aim_; }

  Opinion keeps(const Trail& trail) override {
    if (Opinion mate = prover_.glance(trail, spoils_.winner()); mate.yes()) return mate;
    const Sounding sounding = gauge_.sound(trail.now);
    if (sounding.yes()) {
      inquiry_.rely_on_depth(sounding.depth);
      return supported(Method::MaterialSearch);
    }
    Opinion opinion = second_opinion(trail, sounding);
    if (opinion.no()) opinion.reason = describe_shortfall(inquiry_, trail, spoils_, sounding);
    return opinion;
  }

  Opinion find(const Trail& trail) override {
    if (Opinion mate = prover_.glance(trail, spoils_.winner()); mate.yes()) return mate;
    const Sounding sounding = sound(inquiry_, trail.now, spoils_, {.enough = trusted_depth + 1});
    if (sounding.yes()) return gain_shown(inquiry_, trail.now, spoils_, sounding);
    Opinion opinion = second_opinion(trail, sounding);
    if (opinion.no())
      opinion.reason = fmt::format("there is a defence to every move, {} plies deep", sounding.depth);
    return opinion;
  }

  Rivals rivals(const Trail& root, Move key) override { return gauge_.rivals(root, key, rivalry_); }

 private:
  /// For a gain that the search does not see. It may lie past the horizon, so a No needs a search that
  /// went well beyond the author's line, and an engine that does not doubt it.
  Opinion second_opinion(const Trail& trail, const Sounding& sounding) {
    const int printed = static_cast<int>(trail.ahead.size());
    const int needed =
        inquiry_.has_engine() ? std::clamp(printed + 1, trusted_depth, 8) : std::max(printed + 4, 9);
    const bool refuted = sounding.steady(needed) == Answer::No;
    Opinion unsure = inquiry_.undecided(
        Method::MaterialSearch, fmt::format("a search {} plies deep does not settle it", sounding.depth));
    Opinion no = rejected(Method::MaterialSearch);
    if (is_dead(trail.now)) return no;
    if (!inquiry_.has_engine()) return refuted ? no : unsure;

    const bool defends = trail.now.turn() != spoils_.winner();
    const auto worth = analyst_.worth_along(trail, Care::Full);
    // The engine's defence need not be the one that saves most, so the search's is put to it too.
    const Position saved = defends && !sounding.move.is_null() ? trail.now.after(sounding.move) : trail.now;
    const auto after_saving = saved.turn() == trail.now.turn() ? worth : analyst_.worth(saved, Care::Full);
    if (!worth || !after_saving) return analyst_.trouble();
    if (!line_wins(saved, *after_saving)) {
      const int promised = 100 * (spoils_.baseline() + spoils_.points());
      if (refuted && after_saving->centipawns < std::max(promised, 0) + 400) return no;
    } else if (line_wins(trail.now, *worth)) {
      return analyst_.support(trail.now, *worth);
    }
    unsure.reason += ", and " + analyst_.describe(trail.now, *worth);
    if (worth->chances() >= winning_chances)
      unsure.help = "if the point is a won game, write `goal: win`; or " + unsure.help;
    return unsure;
  }

  /// Whether the engine's line mates, or has the spoils in hand within a few moves. The tail of a line may be
  /// nonsense, so its score must bear the gain out.
  bool line_wins(const Position& position, const Worth& worth) {
    constexpr std::size_t furthest = 14;
    if (worth.mate) return worth.mates();
    const Position end =
        position.after_line(std::span(worth.line).first(std::min(worth.line.size(), furthest)));
    const int balance = spoils_.baseline() + std::clamp(spoils_.gain(end), 1, spoils_.points());
    return worth.centipawns >= (balance > 0 ? 60 * balance : 100 * balance - 50) &&
           sound(inquiry_, end, spoils_, {.deepest = 2}).answer == Answer::Yes;
  }

  Inquiry& inquiry_;
  MateProver prover_;
  Analyst analyst_;
  MaterialTarget spoils_;
  Gauge gauge_;
  std::string aim_;
  Rivalry rivalry_;  ///< Where any gain meets the goal, only one as good as the key's is a rival.
};

}  // namespace

JudgePointer material_judge(const Case& one) { return std::make_unique<MaterialJudge>(one); }

}  // namespace caxton
