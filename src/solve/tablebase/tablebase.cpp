#include "solve/tablebase/tablebase.hpp"

#include <limits>
#include <tuple>

#include "chess/movegen.hpp"

namespace caxton {

ProbeResult Tablebase::probe_move(const Position& position, Move move) {
  const Position next = position.after(move);
  if (is_checkmate(next)) return {Wdl::Win, 1};
  const auto [wdl, dtm] = probe(next);
  return {-wdl, dtm ? std::optional(*dtm + 1) : std::nullopt};
}

Move Tablebase::best_move(const Position& position) {
  Move best{};
  std::tuple<Wdl, int, int> best_score;
  for (const Move move : legal_moves(position)) {
    const auto [wdl, dtm] = probe_move(position, move);
    // An unknown distance counts as the longest. Among equals, prefer a capture, then a Pawn's move.
    const std::tuple score(wdl, static_cast<int>(-wdl) * dtm.value_or(std::numeric_limits<int>::max()),
                           position.victim(move) ? 2 : static_cast<int>(move.role() == Role::Pawn));
    if (best.is_null() || score > best_score) {
      best = move;
      best_score = score;
    }
  }
  return best;
}

}  // namespace caxton
