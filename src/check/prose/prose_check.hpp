/// Checks a document's texts, each against the positions that it may speak of.
#pragma once

#include "check/checked.hpp"
#include "check/item_lookup.hpp"

namespace caxton {

/// An item's own texts and remarks.
void check_prose(const Item& item, const ItemLookup& lookup, CheckedItem& checked, Diagnostics& diagnostics);

/// The checked items that stand next to running text, by their place in the document.
using BorderItems = std::map<std::size_t, CheckedItem>;
/// With a blank for each.
[[nodiscard]] BorderItems border_items(const Document& document);

/// The introduction and the text blocks, once the items are checked. Their moves may be from the items on
/// either side, or from the start of a game.
void check_running_text(const Document& document, const ItemLookup& lookup, const BorderItems& borders,
                        Checked& checked, Diagnostics& diagnostics);

}  // namespace caxton
