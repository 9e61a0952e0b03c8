/// Turns what a program wrote into what an author would have typed.
#pragma once

#include "document/item.hpp"
#include "read/records/record_format.hpp"

namespace caxton {

/// Checks that the item's position and moves are legal, and says whether they are. If so, its moves are
/// written afresh in algebraic notation, and a Lichess puzzle's FEN becomes that of its diagram.
[[nodiscard]] bool retype(Item& item, RecordFormat format, Diagnostics& diagnostics);

/// Numbers the moves of an exercise that has been retyped from 1. The moves that led to its diagram are
/// dropped.
void number_from_one(Item& item);

}  // namespace caxton
