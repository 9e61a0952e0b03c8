// `win pawn`, `win queen` and the like; also `threat`, which is `win material` after a pass.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/provers/gain_lines.hpp"

namespace caxton {
namespace {

struct PrizeEntry {
  std::string_view words;
  std::optional<Role> piece;
};

constexpr EnumArray<Prize, PrizeEntry, 7> prize_entries{{{{"material"},
                                                          {"a Pawn"},
                                                          {"the Exchange", Role::Rook},
                                                          {"a piece", Role::Knight},
                                                          {"a Rook", Role::Rook},
                                                          {"the Queen", Role::Queen},
                                                          {}}}};

MaterialTarget target_claimed(const JudgeInput& input) {
  const std::vector<Claim>& claims = input.exercise.goal.claims;
  int points = points_of(input.claim);
  for (const Claim& claim : claims) {
    if (claim.kind == GoalKind::Material) points = std::min(points, points_of(claim));
  }
  MaterialTarget target(input.exercise.start, input.solver, points);
  for (const Claim& claim : claims) {
    if (const auto piece = prize_entries[claim.prize].piece) target.accept(*piece);
  }
  return target;
}

std::string material_task(const Goal& goal) {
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

class MaterialJudge : public ProvingJudge {
 public:
  explicit MaterialJudge(const JudgeInput& input)
      : ProvingJudge(input),
        target_(target_claimed(input)),
        material_(input.context, target_),
        task_(material_task(input.exercise.goal)),
        other_key_test_(input.claim.prize == Prize::Material ? OtherKeyTest::AsMuchAsKey
                                                             : OtherKeyTest::AnyGain) {}

  [[nodiscard]] std::string task() const override { return task_; }

  SolverResult holds(const LineCursor& cursor) override {
    if (SolverResult mate = prover_.quick_mate_probe(cursor, target_.winner()); mate.yes()) return mate;
    const DeepeningResult deepened = material_.deepen(cursor.now);
    if (deepened.yes()) {
      context_.rely_on_depth(deepened.depth);
      return supported(Method::MaterialSearch);
    }
    SolverResult result = confirm_by_engine(cursor, deepened);
    if (result.no()) result.reason = describe_shortfall(context_, cursor, target_, deepened);
    return result;
  }

  SolverResult find(const LineCursor& cursor) override {
    if (SolverResult mate = prover_.quick_mate_probe(cursor, target_.winner()); mate.yes()) return mate;
    const DeepeningResult deepened = deepen(context_, cursor.now, target_, {.enough = trusted_depth + 1});
    if (deepened.yes()) return gain_shown(context_, cursor.now, target_, deepened);
    SolverResult result = confirm_by_engine(cursor, deepened);
    if (result.no())
      result.reason = fmt::format("there is a defence to every move, {} plies deep", deepened.depth);
    return result;
  }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    return material_.other_keys(root, key, other_key_test_);
  }

 private:
  /// For a gain that the search does not see. It may lie past the horizon, so a No needs a search that went
  /// well beyond the author's line, and an engine that agrees.
  SolverResult confirm_by_engine(const LineCursor& cursor, const DeepeningResult& deepened) {
    const int printed = static_cast<int>(cursor.ahead.size());
    const int needed =
        context_.has_engine() ? std::clamp(printed + 1, trusted_depth, 8) : std::max(printed + 4, 9);
    const bool refuted = deepened.stable(needed) == Answer::No;
    SolverResult unsure = context_.undecided(
        Method::MaterialSearch, fmt::format("a search {} plies deep does not settle it", deepened.depth));
    SolverResult no = rejected(Method::MaterialSearch);
    if (is_dead(cursor.now)) return no;
    if (!context_.has_engine()) return refuted ? no : unsure;

    const bool defends = cursor.now.turn() != target_.winner();
    const auto evaluation = engine_.evaluate_along(cursor, NodeBudget::Normal);
    // The engine's defence need not be the one that saves most material, so the engine also scores the
    // search's defence.
    const Position saved = defends && !deepened.move.is_null() ? cursor.now.after(deepened.move) : cursor.now;
    const auto after_saving =
        saved.turn() == cursor.now.turn() ? evaluation : engine_.evaluate(saved, NodeBudget::Normal);
    if (!evaluation || !after_saving) return engine_.failure();
    if (!line_wins(saved, *after_saving)) {
      const int promised = 100 * (target_.baseline() + target_.points());
      if (refuted && after_saving->centipawns < std::max(promised, 0) + 400) return no;
    } else if (line_wins(cursor.now, *evaluation)) {
      return engine_.support(cursor.now, *evaluation);
    }
    unsure.reason += ", and " + engine_.describe(cursor.now, *evaluation);
    if (evaluation->chances() >= winning_chances)
      unsure.help = "if the point is a won game, write `goal: win`; or " + unsure.help;
    return unsure;
  }

  /// Whether the engine's line mates, or reaches the target within a few moves. The end of a line is
  /// unreliable, so its score must confirm the gain.
  bool line_wins(const Position& position, const Evaluation& evaluation) {
    constexpr std::size_t furthest = 14;
    if (evaluation.mate) return evaluation.mates();
    const Position end =
        position.after_line(std::span(evaluation.line).first(std::min(evaluation.line.size(), furthest)));
    const int balance = target_.baseline() + std::clamp(target_.gain(end), 1, target_.points());
    return evaluation.centipawns >= (balance > 0 ? 60 * balance : 100 * balance - 50) &&
           deepen(context_, end, target_, {.deepest = 2}).answer == Answer::Yes;
  }

  MaterialTarget target_;
  MaterialProbe material_;
  std::string task_;
  OtherKeyTest other_key_test_;  ///< Where any gain meets the goal, another key must gain about as much as
                                 ///< the author's.
};

}  // namespace

JudgePointer material_judge(const JudgeInput& input) { return std::make_unique<MaterialJudge>(input); }

}  // namespace caxton
