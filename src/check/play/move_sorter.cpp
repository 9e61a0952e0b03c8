#include "check/play/move_sorter.hpp"

#include "check/goals/goals.hpp"
#include "check/provers/fortress.hpp"
#include "check/provers/material_probe.hpp"
#include "check/provers/spoils.hpp"
#include "check/provers/table_probe.hpp"
#include "solve/mate/mate_in_one.hpp"

namespace caxton {
namespace {

/// What the moves are measured by. Alternatives with different aims have only their spoiling in common.
GoalAim aim_of(const PlayGoal& play) {
  const Goal& goal = play.exercise.goal;
  const auto has = [&](GoalAim aim) {
    return std::ranges::any_of(goal.claims, [&](const Claim& claim) { return claim.traits().aim == aim; });
  };
  if (goal.kind() == GoalKind::Threat) return GoalAim::Gain;
  if (goal.traits().aim == GoalAim::None) return GoalAim::None;
  if (!play.is_stated || (has(GoalAim::Draw) && (has(GoalAim::Win) || has(GoalAim::Gain))))
    return GoalAim::Best;
  if (goal.has(GoalKind::Win)) return GoalAim::Win;
  return has(GoalAim::Gain) ? GoalAim::Gain : goal.traits().aim;
}

class MoveSorter {
 public:
  MoveSorter(const PlayGoal& play, const LineCursor& cursor, std::span<const Move> sound,
             SolveContext& context)
      : play_(play),
        goal_(play.exercise.goal),
        cursor_(cursor),
        context_(context),
        key_(sound.front()),
        engine_(context, play.solver) {
    for (const Move move : legal_moves(cursor.now))
      moves_.push_back({{move}, std::ranges::count(sound, move) > 0 ? Answer::Yes : Answer::Unknown});
  }

  std::vector<SortedMove> sort() && {
    if (goal_.claims.empty()) {
      if (is_checkmate(cursor_.now.after(key_))) by_rules();
      return std::move(moves_);
    }
    aim_ = aim_of(play_);
    if (aim_ == GoalAim::None) {
      by_judge();
      return std::move(moves_);
    }
    by_rules();
    if (play_.mate_length() > 0) by_mate_search();
    if (cursor_.now.is_teaching()) return std::move(moves_);
    if (!counts_material() && context_.prefers_table(cursor_.now)) {
      by_tables();
      return std::move(moves_);
    }
    by_mating_reply();
    if (counts_material()) {
      by_material();
    } else if (context_.has_engine()) {
      by_engine();
    }
    return std::move(moves_);
  }

 private:
  [[nodiscard]] Position after(const SortedMove& each) const { return cursor_.now.after(each.move); }

  std::vector<SortedMove*> unsettled() {
    std::vector<SortedMove*> open;
    for (SortedMove& each : moves_) {
      if (each.meets == Answer::Unknown) open.push_back(&each);
    }
    return open;
  }

  static void fail(SortedMove& each, Flaw flaw, Move reply = {}) {
    each = {{each.move, reply, flaw}, Answer::No};
  }

  [[nodiscard]] bool counts_material() const { return aim_ == GoalAim::Gain || aim_ == GoalAim::Safety; }

  /// Whether a move that keeps the result is all that the goal asks for.
  [[nodiscard]] bool result_is_enough() const {
    return goal_.has(GoalKind::Win) || goal_.traits().by_any_means;
  }

  /// A helpmate, a selfmate and the like have exact judges, and no evaluation says anything of them.
  void by_judge() {
    context_.reduced_budgets = true;
    const JudgePointer judge =
        maker_for(goal_.kind())({play_.exercise, goal_.claims.front(), play_.solver, context_});
    for (SortedMove* each : unsettled()) {
      const SolverResult result = judge->holds(cursor_.after(each->move));
      if (result.yes()) each->meets = Answer::Yes;
      if (result.no()) fail(*each, Flaw::Other, result.move());
    }
    context_.reduced_budgets = false;
  }

  void by_rules() {
    const bool plays_for_more = aim_ == GoalAim::Win || aim_ == GoalAim::Gain;
    for (SortedMove& each : moves_) {
      if (has_legal_move(after(each))) continue;
      const bool mates = after(each).in_check();
      if (mates ? !goal_.has(GoalKind::Stalemate) : goal_.has(GoalKind::Draw)) {
        each.meets = Answer::Yes;
      } else if (!mates && plays_for_more && each.meets == Answer::Unknown) {
        fail(each, Flaw::Stalemate);
      }
    }
  }

  void by_mate_search() {
    constexpr std::uint64_t nodes_for_each_move = 200'000;
    const int left = play_.mate_length() - cursor_.moves_made() - 1;
    MateProver prover(context_);
    if (play_.mate_length() > longest_searched_mate) prover.use_tables();
    for (SortedMove& each : moves_) {
      if (each.meets == Answer::Yes) each.mates_in_time = true;
      if (each.meets != Answer::Unknown) continue;
      const Position next = after(each);
      if (left <= 0) {
        if (play_.is_stated)
          fail(each, Flaw::NoMate, next.in_check() ? captures_first(next).front() : Move{});
        continue;
      }
      prover.allow(nodes_for_each_move);
      const SolverResult mated = prover.is_mated_within(next, left);
      if (mated.yes()) each = {{each.move}, Answer::Yes, true};
      if (mated.no() && play_.is_stated) fail(each, Flaw::SlowMate, mated.move());
    }
  }

  void by_tables() {
    const Wdl keys = value_for(context_, cursor_.now.after(key_), play_.solver);
    const Wdl least = aim_ == GoalAim::Draw ? std::min(keys, Wdl::Draw) : keys;
    for (SortedMove* each : unsettled()) {
      const Position next = after(*each);
      const Wdl value = value_for(context_, next, play_.solver);
      if (value < least) {
        fail(*each,
             is_stalemate(next)   ? Flaw::Stalemate
             : value == Wdl::Draw ? Flaw::Draw
                                  : Flaw::Loss,
             context_.tablebase().best_move(next));
      } else if (result_is_enough()) {
        each->meets = Answer::Yes;
      }
    }
  }

  /// Where the key itself allows mate at once, nothing is shown by it.
  void by_mating_reply() {
    if (!mate_in_one(cursor_.now.after(key_)).is_null()) return;
    for (SortedMove* each : unsettled()) {
      if (const Move mate = mate_in_one(after(*each)); !mate.is_null()) fail(*each, Flaw::Mated, mate);
    }
  }

  /// A gain may lie past the search's horizon, so an engine must agree that a move fails.
  void by_material() {
    const bool has_engine = context_.has_engine();
    const std::uint64_t nodes = context_.nodes(has_engine ? 30'000 : 200'000);
    const bool defends = aim_ == GoalAim::Safety;
    const Position start = play_.exercise.before_exchange.value_or(play_.exercise.start);
    const MaterialTarget target =
        defends ? MaterialTarget(start, ~play_.solver, 1) : target_of(start, play_.solver, goal_.claims);
    const DeepeningResult keys = quick_search(cursor_.now.after(key_), target, nodes, trusted_depth);
    const int least_depth = has_engine ? 3 : std::max(keys.since + 2, trusted_depth - 1);
    lead_ = material_balance(start, play_.solver);
    std::vector<SortedMove*> suspects;
    for (SortedMove* each : unsettled()) {
      const DeepeningResult found = quick_search(after(*each), target, nodes, trusted_depth + 1);
      if (found.stable(least_depth) == (defends ? Answer::Yes : Answer::No)) {
        each->flaw = defends ? Flaw::LosesMaterial : Flaw::NoGain;
        each->reply = found.move;
        suspects.push_back(each);
      } else if (!defends && !goal_.traits().means && found.yes() && keeps_the_game(*each)) {
        each->meets = Answer::Yes;
      }
    }
    if (has_engine) return fail_if_engine_agrees(std::move(suspects));
    if (keys.answer != (defends ? Answer::No : Answer::Yes)) return;
    for (SortedMove* each : suspects) each->meets = Answer::No;
  }

  bool keeps_the_game(const SortedMove& each) {
    if (!context_.has_engine()) return true;
    const auto keys = engine_.evaluate(cursor_.now.after(key_), NodeBudget::Small);
    const auto own = engine_.evaluate(after(each), NodeBudget::Short);
    return keys && own && own->chances() >= std::min(keys->chances() - small_margin, decisive_chances);
  }

  void by_engine() {
    std::vector<SortedMove*> suspects = unsettled();
    for (SortedMove* each : suspects)
      each->flaw = aim_ == GoalAim::Win ? Flaw::NoWin : aim_ == GoalAim::Draw ? Flaw::Loss : Flaw::Worse;
    if (aim_ == GoalAim::Win && result_is_enough()) {
      for (SortedMove* each : suspects)
        each->meets = surely_wins(after(*each)) ? Answer::Yes : Answer::Unknown;
      std::erase_if(suspects, [](const SortedMove* each) { return each->meets == Answer::Yes; });
    }
    fail_if_engine_agrees(std::move(suspects));
  }

  bool surely_wins(const Position& position) {
    const auto first = engine_.evaluate(position, NodeBudget::Screen);
    if (!first || first->chances() < decisive_chances) return false;
    const auto second =
        engine_.evaluate(position, first->is_overwhelming() ? NodeBudget::Short : NodeBudget::Small);
    return second && second->chances() >= decisive_chances &&
           (second->mates() || !may_be_fortress(position, *second));
  }

  [[nodiscard]] bool falls_short(const Evaluation& own, const Evaluation& keys) const {
    constexpr int least_gap = 70;
    if (aim_ == GoalAim::Safety) return own.centipawns <= keys.centipawns - least_gap;
    if (aim_ == GoalAim::Gain)
      return own.centipawns <= keys.centipawns - least_gap &&
             own.centipawns < a_pawn * (std::max(lead_, 0) + 1);
    return own.chances() < (aim_ == GoalAim::Draw ? -winning_chances : no_win_chances) &&
           own.chances() <= keys.chances() - (aim_ == GoalAim::Best ? clear_margin : 2 * small_margin);
  }

  bool seems_lost(const SortedMove& each) {
    const auto own = engine_.evaluate(after(each), NodeBudget::Screen);
    return own && own->chances() <= -decisive_chances;
  }

  /// A small search of each move gives its refutation, but misses a deep point. So a larger one then looks
  /// for the best of those that seem to fail, and they fail only if that one does.
  void fail_if_engine_agrees(std::vector<SortedMove*> suspects) {
    constexpr int most_rounds = 4;
    if (suspects.empty()) return;
    // Our own search has seen a gain already, and too low a score for the key only leaves moves unsettled.
    const auto keys = engine_.evaluate(cursor_.now.after(key_),
                                       aim_ == GoalAim::Gain ? NodeBudget::Short : NodeBudget::Small);
    std::erase_if(suspects, [&](SortedMove* each) {
      const auto own = engine_.evaluate(after(*each), NodeBudget::Screen);
      if (own && own->line.empty()) each->flaw = Flaw::Stalemate;
      if (own && !own->line.empty() && (each->reply.is_null() || own->chances() < -no_win_chances))
        each->reply = own->line.front();
      if (!keys || !own || !falls_short(*own, *keys)) return true;
      // A sacrifice that keeps the score level has play for it, whose end no small search sees.
      return !counts_material() && aim_ != GoalAim::Draw && own->chances() > -no_win_chances &&
             see_is_negative(cursor_.now, each->move);
    });
    // Where material is the goal, our own search has failed them too.
    const NodeBudget budget = counts_material() ? NodeBudget::Medium : NodeBudget::Normal;
    for (int round = 0; keys && round < most_rounds && !suspects.empty(); ++round) {
      // Several have proved better than they looked, so the last round is only for those that lose.
      if (round + 1 == most_rounds)
        std::erase_if(suspects, [&](const SortedMove* each) { return !seems_lost(*each); });
      if (suspects.empty()) return;
      std::vector<Move> others;
      for (const SortedMove& each : moves_) {
        if (std::ranges::count(suspects, &each) == 0) others.push_back(each.move);
      }
      const auto best = engine_.evaluate(cursor_.now, budget, others);
      if (!best) return;
      if (falls_short(*best, *keys)) {
        for (SortedMove* each : suspects) each->meets = Answer::No;
        return;
      }
      std::erase_if(suspects, [&](const SortedMove* each) { return each->move == best->line.front(); });
    }
  }

  const PlayGoal& play_;
  const Goal& goal_;
  const LineCursor& cursor_;
  SolveContext& context_;
  Move key_;
  EngineProbe engine_;
  GoalAim aim_ = GoalAim::None;
  int lead_ = 0;  ///< The solver's, in points, where gains are counted from.
  std::vector<SortedMove> moves_;
};

}  // namespace

std::vector<SortedMove> sort_moves(const PlayGoal& goal, const LineCursor& cursor,
                                   std::span<const Move> sound, SolveContext& context) {
  assert(!sound.empty());
  return MoveSorter(goal, cursor, sound, context).sort();
}

}  // namespace caxton
