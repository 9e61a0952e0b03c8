/// Checks the claims in an item's words, and the signs and results of its solution, against the position.
#pragma once

#include "check/check_question.hpp"
#include "check/checked.hpp"

namespace caxton {

/// Reports `wrong-text` for what is shown to be false. What cannot be settled passes in silence.
void check_words(const Item& item, const CheckedItem& checked, Solvers& solvers, Diagnostics& diagnostics);

}  // namespace caxton
