/// Checks one item: its position, its moves, its claim, its marks and its text.
#pragma once

#include "check/checked.hpp"
#include "check/claim.hpp"
#include "check/prose/prose_check.hpp"

namespace caxton {

[[nodiscard]] CheckedItem check_item(const Item& item, const ItemIndex& index, Solvers& solvers,
                                     Diagnostics& diagnostics);

}  // namespace caxton
