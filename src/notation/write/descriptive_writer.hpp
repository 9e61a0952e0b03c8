/// Descriptive notation, by the rules that Chess Review gave its readers in 1948.
#pragma once

#include "notation/notation.hpp"
#include "notation/read/matcher.hpp"

namespace caxton {

enum class CheckMarks : bool { Written, Omitted };

/// The shortest spelling that fits only `move`, both for a reader who has followed the game and for one who
/// sees only the board.
[[nodiscard]] std::string write_descriptive(const TrackedPosition& tracked, Move move, Notation era,
                                            CheckMarks marks = CheckMarks::Written);
/// "Kt" or "N".
[[nodiscard]] std::string descriptive_letter(Role role, Notation era);
/// "KB3", as `side` counts it.
[[nodiscard]] std::string descriptive_square(Square square, Colour side, Notation era);

}  // namespace caxton
