/// What refutes a wrong answer to `attack`, `protect`, `save`, `free piece` or `give check`.
#pragma once

#include "chess/position.hpp"
#include "document/goal.hpp"

namespace caxton {

/// The capture that punishes a wrong move, or the null move.
[[nodiscard]] Move punishment_of(const Position& position, Move move, const Claim& claim);

}  // namespace caxton
