/// Opinions from the endgame tables. Each function is for a position that they cover.
#pragma once

#include "check/provers/inquiry.hpp"

namespace caxton {

enum class GameValue : std::int8_t { Loss = -1, Draw = 0, Win = 1 };

[[nodiscard]] GameValue value_for(Inquiry& inquiry, const Position& position, Colour side);

/// Whether `side` has at least this value. Yes comes with best play, and No with the other side's.
[[nodiscard]] Opinion look_up(Inquiry& inquiry, const Position& position, Colour side, GameValue least);

/// The moves besides `key` that keep at least this value.
[[nodiscard]] Rivals table_rivals(Inquiry& inquiry, const Position& position, Move key, GameValue least);

}  // namespace caxton
