/// The Fathom library's probes, in our types. Caxton can be built without it, and `open` then throws.
#pragma once

#include <vector>

#include "solve/tablebase/tablebase.hpp"

namespace caxton::fathom {

/// Gives the most pieces that a table in the folders has.
int open(const std::string& folders);

/// A win that the fifty-move rule would spoil is a win. Nothing if the probe fails.
[[nodiscard]] std::optional<Wdl> wdl(const Position& position);

struct MoveDistance {
  Move move;
  int dtz;  ///< Plies to the next capture, Pawn move or mate.
};
/// Of every legal move. Empty without the DTZ files.
[[nodiscard]] std::vector<MoveDistance> distances(const Position& position);

}  // namespace caxton::fathom
