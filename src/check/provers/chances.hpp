/// Converts scores to winning chances, and names the thresholds on that scale.
#pragma once

#include <cmath>

namespace caxton {

/// The chances from which a win is supported, and below which none is in sight.
inline constexpr double winning_chances = 0.3;
inline constexpr double no_win_chances = 0.1;
/// So far past `winning_chances` that a shallow search may be believed.
inline constexpr double decisive_chances = 0.5;
/// A smaller difference than the first is ignored, and one of at least the second is decisive.
inline constexpr double small_margin = 0.1;
inline constexpr double clear_margin = 0.3;

/// In centipawns.
inline constexpr int a_pawn = 100;

/// From -1 to 1.
[[nodiscard]] inline double chances_of(int centipawns) {
  return 2 / (1 + std::exp(-0.00368 * centipawns)) - 1;
}

}  // namespace caxton
