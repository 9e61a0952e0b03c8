/// Numbers and names a document's items as they are read, and remembers which lines each takes.
#pragma once

#include <unordered_map>

#include "base/diagnostic.hpp"
#include "base/enum_array.hpp"
#include "document/item.hpp"

namespace caxton {

class ItemRegistry {
 public:
  ItemRegistry(std::vector<Item>& items, int first_number, Diagnostics& diagnostics);

  [[nodiscard]] bool has(const std::string& id) const { return ids_.contains(id); }
  /// Gives the next item its number and, if it has none, its id. `found` are its diagnostics so far.
  void register_item(Span id_span, int last_line, Diagnostics found);
  /// Names the item that a diagnostic stands in, where whoever reported it could not know.
  void attribute_diagnostics();

 private:
  struct Extent {
    std::size_t item;
    int last_line;
  };

  std::vector<Item>& items_;
  Diagnostics& diagnostics_;
  EnumArray<ItemKind, int, all_item_kinds.size()> next_number_;
  std::unordered_map<std::string, Span> ids_;
  std::vector<Extent> extents_;
};

}  // namespace caxton
