/// Why no legal move fits a pattern, in a player's words.
#pragma once

#include "notation/notation.hpp"
#include "notation/read/matcher.hpp"

namespace caxton {

/// "the Knight is pinned", "Black has no Bishop that reaches QB4".
[[nodiscard]] std::string why_illegal(const MovePattern& pattern, const TrackedPosition& tracked,
                                      MoveStyle style);

}  // namespace caxton
