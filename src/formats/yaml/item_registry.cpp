#include "formats/yaml/item_registry.hpp"

#include <fmt/format.h>

#include <map>

namespace caxton {

ItemRegistry::ItemRegistry(std::vector<Item>& items, int first_number, Diagnostics& diagnostics)
    : items_(items), diagnostics_(diagnostics) {
  next_number_.values.fill(1);
  next_number_[ItemKind::Exercise] = first_number;
}

void ItemRegistry::register_item(Span id_span, int last_line, Diagnostics found) {
  Item& item = items_[extents_.size()];
  extents_.push_back({extents_.size(), last_line});
  const ItemKind series = item.kind == ItemKind::Example ? ItemKind::Figure : item.kind;
  item.number = next_number_[series]++;
  if (item.id.empty())
    item.id = series == ItemKind::Exercise ? std::to_string(item.number)
                                           : fmt::format("{}-{}", name_of(series), item.number);
  if (const auto [first, is_new] = ids_.try_emplace(item.id, id_span);
      !is_new && first->second.source != nullptr) {
    const Place place = first->second.source->place(first->second.range);
    found.error(
        Code::DuplicateId, id_span,
        fmt::format("the item at {}:{} has the id {} too", place.file, place.line, in_quotes(item.id)),
        "give one of them another; an item without an id has its number as one");
  }
  item.damaged |= found.has_errors();
  diagnostics_.append(found, item.id, name_of(item.kind));
}

void ItemRegistry::attribute_diagnostics() {
  if (diagnostics_.all().empty()) return;
  std::map<std::pair<std::string_view, int>, Extent> by_start;
  for (const Extent& extent : extents_) {
    const Span& span = items_[extent.item].span;
    if (span.source == nullptr) continue;
    const auto [entry, is_new] =
        by_start.try_emplace({span.source->name(), span.source->line_at(span.range.begin)}, extent);
    if (!is_new) entry->second.last_line = 0;  // Items that share a line cannot be told apart by it.
  }
  Diagnostics named;
  for (Diagnostic diagnostic : diagnostics_.all()) {
    auto holder = by_start.upper_bound({diagnostic.place.file, diagnostic.place.line});
    if (diagnostic.item.empty() && holder != by_start.begin() &&
        (--holder)->first.first == diagnostic.place.file &&
        diagnostic.place.line <= holder->second.last_line) {
      diagnostic.item = items_[holder->second.item].id;
      diagnostic.item_kind = name_of(items_[holder->second.item].kind);
    }
    named.add(std::move(diagnostic));
  }
  diagnostics_ = std::move(named);
}

}  // namespace caxton
