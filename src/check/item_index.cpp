#include "check/item_index.hpp"

#include "base/slips.hpp"
#include "base/strings.hpp"

namespace caxton {

ItemIndex::ItemIndex(const Document& document) : document_(&document) {
  places_.reserve(document.items.size());
  for (std::size_t place = 0; place < document.items.size(); ++place)
    places_.try_emplace(document.items[place].id, place);
}

Result<Run, Fault> ItemIndex::reference_to(std::string_view id) const {
  if (const auto found = places_.find(id); found != places_.end()) {
    return Run{std::to_string(document_->items[found->second].number), {}, {}, Reference{found->second}};
  }
  if (const auto found = document_->omitted.find(id); found != document_->omitted.end())
    return Run{std::to_string(found->second)};
  constexpr std::size_t most_compared = 2000;
  std::vector<std::string> ids;
  for (const Item& item : std::span(document_->items).first(std::min(most_compared, document_->items.size())))
    ids.push_back(item.id);
  return Fault{Code::BadValue,
               {},
               "no item has the id " + in_quotes(id),
               did_you_mean(id, ids, "give the item that you mean this \"id\"")};
}

}  // namespace caxton
