/// Keeps what shows the key out of the question.
#pragma once

#include "formats/records/record.hpp"
#include "notation/notation.hpp"
#include "notation/score.hpp"

namespace caxton {

/// Moves each comment, title and arrow that shows the key to the answer. `solution` may have no moves.
void move_leaks_to_answer(Record& record, const Score& solution, Language language);

}  // namespace caxton
