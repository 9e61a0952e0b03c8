#include "check/goals/standing.hpp"

#include "check/goals/wording.hpp"
#include "check/provers/mate_prover.hpp"
#include "solve/material/material.hpp"

namespace caxton {

Standing standing_of(Inquiry& inquiry, const Position& position, Colour side, Care care) {
  constexpr double decisive_chances = 0.5;
  const auto won_by = [&](Colour winner, Method method, std::string reason) {
    const Wdl value = winner == side ? Wdl::Win : Wdl::Loss;
    return Standing{value, value, method, std::move(reason)};
  };
  const auto drawn = [](Method method, std::string reason) {
    return Standing{Wdl::Draw, Wdl::Draw, method, std::move(reason)};
  };
  if (is_checkmate(position))
    return won_by(~position.turn(), Method::Rules, name_of(position.turn()) + " is mated");
  if (is_stalemate(position)) return drawn(Method::Rules, "it is stalemate");
  if (is_dead(position)) return drawn(Method::Rules, "neither side can mate any more");
  for (const Colour attacker : {position.turn(), ~position.turn()}) {
    const Opinion mate = MateProver(inquiry).glance(Trail(position), attacker);
    if (!mate.yes()) continue;
    const std::string how = mate.line.empty() ? "" : " after " + numbered(position, mate.line, inquiry.style);
    return won_by(attacker, Method::MateSearch, name_of(~attacker) + " is mated" + how);
  }
  if (inquiry.tablebase().covers(position)) {
    const Wdl value = value_for(inquiry, position, side);
    if (value == Wdl::Draw) return drawn(Method::EndgameTable, "the ending is drawn");
    const Colour winner = value == Wdl::Win ? side : ~side;
    return won_by(winner, Method::EndgameTable, name_of(winner) + " wins the ending");
  }
  Analyst analyst(inquiry, side);
  const auto worth = inquiry.has_engine() ? analyst.worth(position, care) : std::nullopt;
  if (!worth) return {};
  const auto value = [&](double wins_from, double loses_below) {
    if (worth->chances() >= wins_from) return Wdl::Win;
    return worth->chances() < loses_below ? Wdl::Loss : Wdl::Draw;
  };
  return {value(decisive_chances, -no_win_chances), value(no_win_chances, -decisive_chances), Method::Engine,
          analyst.describe(position, *worth)};
}

}  // namespace caxton
