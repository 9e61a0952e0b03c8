// `defend`: the other side threatens mate or material, and the solution loses neither.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "check/provers/gain_lines.hpp"
#include "check/provers/standing.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// A defence is searched as deeply as a short combination. A deeper search would fail it wherever the game is
/// lost anyway.
constexpr SearchLimits defence_limits{deepening_nodes / 2, 8, 8};

/// The capture with which the side to move nets most by the exchanges on one square, or the null move.
std::pair<Move, int> best_loose_capture(const Position& position) {
  std::pair best{Move{}, 0};
  for (const Move move : legal_captures(position)) {
    const int gain = points_won_by(position, move) - exchange_gain(position.after(move), move.to());
    if (position.victim(move) && gain > best.second) best = {move, gain};
  }
  return best;
}

class DefenceJudge : public ProvingJudge {
 public:
  explicit DefenceJudge(const JudgeInput& input)
      : ProvingJudge(input),
        enemy_(input.context),
        loss_(input.exercise.start, ~input.solver, 1),
        key_(input.exercise.solution.plies.empty() ? Move{} : input.exercise.solution.plies.front().move) {}

  [[nodiscard]] std::string task() const override { return "meet the threat"; }

  SolverResult holds(const LineCursor& cursor) override {
    if (SolverResult mate = prover_.quick_mate_probe(cursor, solver_); mate.yes()) return mate;
    if (SolverResult mated = enemy_.quick_defeat_probe(cursor, solver_); mated.no()) return mated;
    SearchLimits limits = defence_limits;
    limits.deepest = limits.enough =
        std::max(limits.deepest, static_cast<int>(std::min<std::size_t>(cursor.ahead.size(), 20)) + 2);
    const DeepeningResult deepened = deepen(context_, cursor.now, loss_, limits);
    if (deepened.answer == Answer::No && deepened.depth >= trusted_depth) {
      context_.rely_on_depth(deepened.depth);
      return cursor.now.turn() == solver_ ? sound_defence(cursor, deepened.move) : if_sound(cursor);
    }
    if (!deepened.yes()) return context_.undecided(Method::MaterialSearch, "the search does not settle");
    return lost(cursor, deepened);
  }

  SolverResult find(const LineCursor& cursor) override { return holds(cursor); }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    return other_keys_where(root.now, key, [&](Move move) {
      const LineCursor next = root.after(move);
      return deepen(context_, next.now, loss_, {defence_limits.nodes, 5, 3}).answer == Answer::No &&
             holds(next).yes();
    });
  }

  void check_start(const LineCursor& root, Judgement& judgement) override {
    note_still_losing(context_, root, judgement);
    const SolverResult& forced = forced_threat(root.now);
    if (!forced.exact) judgement.limit_to(Verdict::Supported);
    if (forced.yes() || attacks_loose_piece(root.now)) return;
    judgement.add_fault({forced.no() ? Severity::Error : Severity::Warning,
                         forced.no() ? Code::GoalNotMet : Code::Unverified,
                         {},
                         forced.reason,
                         forced.no() ? "check the position, or choose another goal, such as \"best move\""
                                     : std::string(more_effort_help),
                         false});
  }

 private:
  /// Whether the other side gives check, or would force mate or a gain if it could move again.
  const SolverResult& forced_threat(const Position& start) {
    if (threat_) return *threat_;
    if (start.in_check()) return threat_.emplace(proved(Method::Rules));
    const LineCursor passed(start.after(Move{}));
    if (SolverResult mate = enemy_.quick_mate_probe(passed, ~solver_); mate.yes())
      return threat_.emplace(mate);
    const DeepeningResult gain = deepen(context_, passed.now, loss_);
    return threat_.emplace(
        SolverResult{.answer = gain.yes()                     ? Answer::Yes
                               : gain.stable(8) == Answer::No ? Answer::No
                                                              : Answer::Unknown,
                     .reason = fmt::format("{} threatens neither mate nor material within {} plies",
                                           name_of(~solver_), gain.depth)});
  }

  /// Players call that a threat, even where the material could be won back later.
  static bool attacks_loose_piece(const Position& start) {
    return !start.in_check() && best_loose_capture(start.after(Move{})).second > 0;
  }

  /// For a move that loses no material by force. Where a loose piece is the only threat, the key must save it
  /// or attack as much in turn.
  SolverResult if_sound(const LineCursor& cursor) {
    if (cursor.moves.size() == 1 && !cursor.now.in_check() && attacks_loose_piece(cursor.start)) {
      const auto [capture, gain] = best_loose_capture(cursor.now);
      const int answer = points_won_by(cursor.start, cursor.moves.front()) +
                         best_loose_capture(cursor.now.after(Move{})).second;
      if (gain > answer && !forced_threat(cursor.start).yes())
        return rejected(Method::MaterialSearch,
                        fmt::format("{} still takes a loose piece with {}", name_of(~solver_),
                                    numbered(cursor.now, capture, context_.style)));
    }
    SolverResult thrown = throws_game_away(
        context_, cursor, cursor.moves == std::vector{key_} ? NodeBudget::Large : NodeBudget::Small);
    return thrown.no() ? thrown : supported(Method::MaterialSearch);
  }

  /// With the solver to move: the search's defence if it is sound, else another.
  SolverResult sound_defence(const LineCursor& cursor, Move searched) {
    if (searched.is_null()) return supported(Method::MaterialSearch);
    if (if_sound(cursor.after(searched)).yes()) return supported(Method::MaterialSearch, {searched});
    const auto best = context_.has_engine() ? engine_.evaluate(cursor.now, NodeBudget::Normal) : std::nullopt;
    if (best && holds(cursor.after(best->line.front())).yes())
      return supported(Method::MaterialSearch, {best->line.front()});
    const std::vector<Move> others = other_keys(cursor, searched).moves;
    if (!others.empty()) return supported(Method::MaterialSearch, {others.front()});
    return context_.undecided(Method::MaterialSearch,
                              "no move was found that saves both the material and the game");
  }

  /// Material may be won back beyond the search's horizon, so the move is not failed if the engine scores it
  /// as winning.
  SolverResult lost(const LineCursor& cursor, const DeepeningResult& deepened) {
    SolverResult no = rejected(Method::MaterialSearch, "every move loses material");
    if (cursor.now.turn() != solver_) {
      const SolverResult shown = gain_shown(context_, cursor.now, loss_, deepened);
      no.line = shown.line;
      no.reason = fmt::format("{} wins material with {}", name_of(~solver_),
                              numbered(cursor.now, shown.line, context_.style));
    }
    if (!context_.has_engine() || cursor.now.turn() == solver_) return no;
    const auto evaluation = engine_.evaluate_along(cursor, NodeBudget::Normal);
    if (!evaluation) return engine_.failure();
    if (evaluation->centipawns < std::max(-100 * loss_.baseline(), 0) + 300) return no;
    SolverResult unsure =
        context_.undecided(Method::Engine, no.reason + ", but " + engine_.describe(cursor.now, *evaluation));
    unsure.falls_short = true;
    return unsure;
  }

  MateProver enemy_;
  MaterialTarget loss_;
  Move key_;  ///< The author's, or the null move.
  std::optional<SolverResult> threat_;
};

}  // namespace

JudgePointer defence_judge(const JudgeInput& input) { return std::make_unique<DefenceJudge>(input); }

}  // namespace caxton
