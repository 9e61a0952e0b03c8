/// `solve` and `perft`: the commands on one position.
#pragma once

#include "base/result.hpp"
#include "check/check_document.hpp"

namespace caxton {

/// Checks an exercise that has no solution, which makes Caxton find it. The file has that one item. Without a
/// goal it takes the first that holds of: mate, what an endgame table says, a gain of material. Else the best
/// move.
[[nodiscard]] CheckedFile solve(World& world, const std::string& fen, const std::optional<std::string>& goal,
                                const CheckOptions& options);

/// The number of ways to play so many plies.
[[nodiscard]] Result<std::uint64_t, Diagnostics> perft(const std::string& fen, int depth);

}  // namespace caxton
