/// Checks one item: its position, its moves, its claim, its marks and its text.
#pragma once

#include "check/check_question.hpp"
#include "check/checked.hpp"
#include "check/prose/prose_check.hpp"

namespace caxton {

/// What the words of the item supply, a goal or a solution, is moved to that key.
[[nodiscard]] CheckedItem check_item(Item& item, const ItemLookup& lookup, Solvers& solvers,
                                     Diagnostics& diagnostics);

}  // namespace caxton
