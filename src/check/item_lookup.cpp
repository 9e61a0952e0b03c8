#include "check/item_lookup.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/suggestions.hpp"
#include "document/template.hpp"

namespace caxton {

ItemLookup::ItemLookup(const Document& document) : document_(&document) {
  places_.reserve(document.items.size());
  for (std::size_t place = 0; place < document.items.size(); ++place)
    places_.try_emplace(document.items[place].id, place);
}

/// A typo leaves the start or the end of an id as it was, so the id is near it in one of two orders.
std::vector<std::string> ItemLookup::ids_like(std::string_view id) const {
  constexpr std::ptrdiff_t neighbours = 12;
  const auto by_end = [](std::string_view a, std::string_view b) {
    return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
  };
  std::call_once(sorted_->made, [&] {
    for (const auto& place : places_) sorted_->by_start.push_back(place.first);
    std::ranges::sort(sorted_->by_start);
    std::ranges::sort(sorted_->by_end = sorted_->by_start, by_end);
  });
  std::vector<std::string> ids;
  const auto add_neighbours = [&](const std::vector<std::string_view>& sorted, auto less) {
    const auto at = std::ranges::lower_bound(sorted, id, less);
    ids.insert(ids.end(), at - std::min(neighbours, at - sorted.begin()),
               at + std::min(neighbours, sorted.end() - at));
  };
  add_neighbours(sorted_->by_start, std::less());
  add_neighbours(sorted_->by_end, by_end);
  return ids;
}

MoveStyle ItemLookup::move_style() const {
  return {document_->style ? document_->style->notation : Notation::Algebraic, document_->language};
}

Result<Run, Fault> ItemLookup::reference_to(std::string_view id) const {
  if (const auto found = places_.find(id); found != places_.end()) {
    return Run{
        std::to_string(document_->items[found->second].number), {}, {}, Reference{ItemIndex{found->second}}};
  }
  if (const auto found = document_->omitted.find(id); found != document_->omitted.end())
    return Run{std::to_string(found->second)};
  return Fault{Code::BadValue,
               {},
               "no item has the id " + in_quotes(id),
               did_you_mean(id, ids_like(id), "give the item that you mean this \"id\"")};
}

}  // namespace caxton
