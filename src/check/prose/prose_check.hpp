/// Checks an item's own texts and remarks, each against the positions that it may speak of.
#pragma once

#include "check/checked.hpp"
#include "check/item_lookup.hpp"
#include "check/provers/solvers.hpp"

namespace caxton {

/// Without `solvers`, they are not proofread.
void check_prose(const Item& item, const ItemLookup& lookup, CheckedItem& checked, Solvers* solvers,
                 Diagnostics& diagnostics);

}  // namespace caxton
