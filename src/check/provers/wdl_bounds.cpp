#include "check/provers/wdl_bounds.hpp"

#include "check/goals/judge.hpp"
#include "check/provers/mate_prover.hpp"
#include "solve/material/material.hpp"

namespace caxton {

WdlBounds wdl_bounds(SolveContext& context, const Position& position, Colour side, NodeBudget budget) {
  const auto won_by = [&](Colour winner, Method method, std::string reason) {
    const Wdl value = winner == side ? Wdl::Win : Wdl::Loss;
    return WdlBounds{value, value, method, std::move(reason)};
  };
  const auto drawn = [](Method method, std::string reason) {
    return WdlBounds{Wdl::Draw, Wdl::Draw, method, std::move(reason)};
  };
  if (is_checkmate(position))
    return won_by(~position.turn(), Method::Rules, name_of(position.turn()) + " is mated");
  if (is_stalemate(position)) return drawn(Method::Rules, "it is stalemate");
  if (is_dead(position)) return drawn(Method::Rules, "neither side can mate any more");
  for (const Colour attacker : {position.turn(), ~position.turn()}) {
    const SolverResult mated = MateProver(context).quick_defeat_probe(LineCursor(position), ~attacker);
    if (mated.no()) return won_by(attacker, mated.method, mated.reason);
  }
  if (context.prefers_table(position)) {
    const Wdl value = value_for(context, position, side);
    if (value == Wdl::Draw) return drawn(Method::EndgameTable, "the ending is drawn");
    const Colour winner = value == Wdl::Win ? side : ~side;
    return won_by(winner, Method::EndgameTable, name_of(winner) + " wins the ending");
  }
  EngineProbe engine(context, side);
  const auto evaluation = context.has_engine() ? engine.evaluate(position, budget) : std::nullopt;
  if (!evaluation) return {};
  const auto value = [&](double wins_from, double loses_below) {
    if (evaluation->chances() >= wins_from) return Wdl::Win;
    return evaluation->chances() < loses_below ? Wdl::Loss : Wdl::Draw;
  };
  return {value(decisive_chances, -no_win_chances), value(no_win_chances, -decisive_chances), Method::Engine,
          engine.describe(position, *evaluation)};
}

}  // namespace caxton
