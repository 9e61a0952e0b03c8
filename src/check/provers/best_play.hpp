/// What a line wins once both sides have played on as well as they can.
#pragma once

#include "check/provers/material_probe.hpp"
#include "check/provers/spoils.hpp"

namespace caxton {

/// The cursor, with the captures on its last move's square that gain by exchange. It must have a move.
[[nodiscard]] LineCursor after_recaptures(LineCursor cursor);

/// The cursor, played on until its whole gain is on the board. Nothing if that play mates or misses the
/// target, or if a deeper search does not confirm it. The cursor must have a move.
[[nodiscard]] std::optional<LineCursor> best_play(SolveContext& context, const LineCursor& cursor,
                                                  const MaterialTarget& target);

/// What the cursor's moves take, counted from the target's start.
[[nodiscard]] inline Spoils spoils_of(const LineCursor& cursor, const MaterialTarget& target) {
  return spoils_of(target.start(), cursor.start, cursor.moves, target.winner());
}

/// The trade that a key may name after `printed`, whose best play is `played`. Nothing where a promotion is
/// part of the gain, where an exchange in `given` stays open, or where there are signs of a greater gain.
[[nodiscard]] std::optional<Trade> exact_trade(SolveContext& context, const LineCursor& printed,
                                               const LineCursor& played, const MaterialTarget& target);

/// What a winning line takes, or is about to take. Nothing where that is not sure to be kept, nor for Pawns
/// alone in an ending or before a greater gain, since they are then not the point.
[[nodiscard]] std::optional<Trade> trade_of_win(SolveContext& context, const LineCursor& printed,
                                                MaterialTarget target);

}  // namespace caxton
