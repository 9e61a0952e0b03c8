#include "find/screen.hpp"

#include <algorithm>

#include "check/provers/material_probe.hpp"
#include "chess/movegen.hpp"
#include "solve/mate/mate_search.hpp"

namespace caxton {

int quick_mate(const Position& position, int longest, std::uint64_t nodes) {
  Budget budget(nodes);
  MateSearch search(budget);
  for (int moves = 1; moves <= longest && !budget.exhausted(); ++moves) {
    if (search.mates_within(position, moves, MateSearch::Sharing::Never).yes()) return moves;
  }
  return 0;
}

Move quick_gain(const Position& position, const Position& baseline) {
  constexpr std::uint64_t nodes = 12'000;
  constexpr int deepest = 7;
  const DeepeningResult gain = quick_search(position, {baseline, position.turn(), 2}, nodes, deepest, 2);
  return gain.answer == Answer::Yes ? gain.move : Move{};
}

int settled_gain(const Position& position, const Position& baseline, Colour side) {
  int loss = 0;
  for (const Move capture : legal_captures(position))
    loss = std::max(loss,
                    points_won_by(position, capture) - exchange_gain(position.after(capture), capture.to()));
  return material_balance(position, side) - material_balance(baseline, side) - loss;
}

}  // namespace caxton
