/// Turns a winning line into an exercise that passes `check`.
#pragma once

#include "find/finding.hpp"

namespace caxton {

/// The line up to the solver's move after which a gain of `least` points is safe. Empty if it shows none.
/// Gains are counted from `baseline`.
[[nodiscard]] std::vector<Move> line_to_the_gain(const Position& start, const Position& baseline,
                                                 std::span<const Move> line, int least = 2);

/// The key, and the line for as long as the solver goes on checking or capturing, up to three moves.
[[nodiscard]] std::vector<Move> forcing_start(const Position& start, std::span<const Move> line);

/// The goals that the line may meet, the most exact first.
[[nodiscard]] std::vector<Claim> goals_for_gain(const Position& start, std::span<const Move> line,
                                                bool has_engine);

/// With its solution as the checker completes it, its theme and its difficulty. Nothing if the check has any
/// error or warning. `solution` may be empty, for the checker to find.
[[nodiscard]] std::optional<Finding> checked_finding(const Position& start, const Claim& claim,
                                                     std::span<const Move> solution, Solvers& solvers,
                                                     Move other_choice = {});

}  // namespace caxton
