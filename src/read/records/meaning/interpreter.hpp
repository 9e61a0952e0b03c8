/// The one step, shared by PGN, EPD and CSV, that decides what a record is, who solves it, what it claims,
/// and what belongs to the question or to the answer. Each decision is written into its item.
#pragma once

#include "read/records/meaning/move_letters.hpp"

namespace caxton {

/// A key that the record has already is never overruled, and a settled record is left as it is.
void interpret(Record& record, MoveLetters& letters, Diagnostics& diagnostics);

}  // namespace caxton
