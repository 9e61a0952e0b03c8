/// A quick look for what can be forced, by Caxton's own searches.
#pragma once

#include "solve/material/material.hpp"

namespace caxton {

/// The moves of the quickest mate up to `longest` that so many nodes find, or 0.
[[nodiscard]] int quick_mate(const Position& position, int longest, std::uint64_t nodes);

/// A first move that gains two points on what the side to move had in `baseline`, or the null move.
[[nodiscard]] Move quick_gain(const Position& position, const Position& baseline);

/// What `side` has gained since `baseline`, less the most that the other side, which is to move, wins by the
/// exchanges on one square.
[[nodiscard]] int settled_gain(const Position& position, const Position& baseline, Colour side);

}  // namespace caxton
