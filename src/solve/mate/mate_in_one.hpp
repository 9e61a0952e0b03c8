/// The test at the leaves of every mate search.
#pragma once

#include "chess/position.hpp"

namespace caxton {

/// A move that mates at once, or the null move.
[[nodiscard]] Move mate_in_one(const Position& position);

}  // namespace caxton
