/// Reads a document's texts, and checks the moves, squares and references in them.
#pragma once

#include <unordered_map>

#include "check/checked.hpp"

namespace caxton {

/// Finds the item that `{ref ID}` means.
class ItemIndex {
 public:
  explicit ItemIndex(const Document& document);
  /// The run for a reference to `id`.
  Result<Run, Fault> reference_to(std::string_view id) const;

 private:
  const Document* document_;
  std::unordered_map<std::string_view, std::size_t> places_;
};

/// An item's own texts and remarks.
void check_prose(const Item& item, const ItemIndex& index, CheckedItem& checked, Diagnostics& diagnostics);

/// The checked items that stand next to running text, by their place in the document.
using BorderItems = std::map<std::size_t, CheckedItem>;
/// With a blank for each.
[[nodiscard]] BorderItems border_items(const Document& document);

/// The introduction and the text blocks, once the items are checked. Their moves may be from the items on
/// either side, or from the start of a game.
void check_running_text(const Document& document, const ItemIndex& index, const BorderItems& borders,
                        Checked& checked, Diagnostics& diagnostics);

}  // namespace caxton
