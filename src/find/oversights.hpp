/// The mates in one and the free pieces that beginners pass over, however the game stands.
#pragma once

#include "find/finding.hpp"

namespace caxton {

/// Nothing if the move that was played mates too, or takes as much.
[[nodiscard]] std::optional<Finding> oversight_at(const PlayedMove& played, Solvers& solvers);

}  // namespace caxton
