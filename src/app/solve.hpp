/// Solves one position.
#pragma once

#include "check/check_document.hpp"

namespace caxton {

/// Checks an exercise that has no solution, which makes Caxton find it. The file has that one item.
[[nodiscard]] CheckedFile find_solution(const SourceText& fen, const SourceText& goal,
                                        const CheckOptions& options);

/// The first that holds of: mate, what an endgame table says, a gain of material. Else the best move.
[[nodiscard]] std::string guess_goal(const SourceText& fen, const CheckOptions& options);

}  // namespace caxton
