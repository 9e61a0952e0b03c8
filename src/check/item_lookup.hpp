/// Knows the ids that `{ref ID}` and `{page ID}` may name: of items, blocks and the diagrams of games.
#pragma once

#include <mutex>
#include <set>
#include <unordered_map>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "check/prose/mentions.hpp"
#include "document/document.hpp"
#include "document/prose.hpp"

namespace caxton {

class ItemLookup {
 public:
  explicit ItemLookup(const Document& document);
  /// The run for a reference to `id`.
  Result<Run, Fault> reference_to(std::string_view id, bool to_page) const;
  /// Null unless just one item has that id, label or printed number.
  [[nodiscard]] const Item* item_named(const DiagramMention& mention) const;
  /// The language in which the document is printed.
  [[nodiscard]] Language language() const { return document_->language; }
  [[nodiscard]] MoveStyle move_style() const;

 private:
  /// Made when the first unknown id needs a suggestion.
  struct SortedIds {
    std::once_flag made;
    std::vector<std::string_view> by_start;
    std::vector<std::string_view> by_end;
  };

  /// Made when a text first names a diagram. A name that two items have is null.
  struct NamedItems {
    std::once_flag made;
    std::map<std::pair<DiagramMention::Kind, std::string>, const Item*> items;
  };

  [[nodiscard]] std::vector<std::string> ids_like(std::string_view id) const;

  const Document* document_;
  /// Each id, with the number of its item. A block or a diagram has 0.
  std::unordered_map<std::string_view, int> numbers_;
  std::set<std::string_view> repeated_;

  std::unique_ptr<SortedIds> sorted_ = std::make_unique<SortedIds>();
  std::unique_ptr<NamedItems> named_ = std::make_unique<NamedItems>();
};

}  // namespace caxton
