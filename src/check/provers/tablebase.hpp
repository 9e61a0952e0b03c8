/// Opinions from the endgame tables. Each function is for a position that they cover.
#pragma once

#include "check/provers/inquiry.hpp"

namespace caxton {

[[nodiscard]] Wdl value_for(Inquiry& inquiry, const Position& position, Colour side);

/// Whether `side` has at least this value. Yes comes with best play, and No with the other side's.
[[nodiscard]] Opinion look_up(Inquiry& inquiry, const Position& position, Colour side, Wdl least);

/// The moves besides `key` that keep at least this value.
[[nodiscard]] Rivals table_rivals(Inquiry& inquiry, const Position& position, Move key, Wdl least);

}  // namespace caxton
