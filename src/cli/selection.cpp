#include "cli/selection.hpp"

#include <set>

#include "base/strings.hpp"
#include "cli/command.hpp"
#include "compose/arrangement.hpp"

namespace caxton {
namespace {

void keep_only(Examined& examined, const std::function<bool(const Item&)>& wanted) {
  keep_items(examined.document, wanted);
  Diagnostics kept;
  for (const Diagnostic& diagnostic : examined.diagnostics.all()) {
    if (diagnostic.code == Code::DuplicateId || !examined.document.omitted.contains(diagnostic.item))
      kept.add(diagnostic);
  }
  examined.diagnostics = std::move(kept);
}

}  // namespace

void keep_named(std::span<Examined> documents, const std::vector<std::string>& lists) {
  std::set<std::string, std::less<>> ids;
  for (const std::string& list : lists) {
    for (const std::string_view id : split_words(list, ",")) ids.emplace(id);
  }
  auto missing = ids;
  for (Examined& examined : documents) {
    if (examined.document.items.empty() && examined.diagnostics.has_errors()) missing.clear();
    keep_only(examined,
              [&](const Item& item) { return missing.erase(item.id) > 0 || ids.contains(item.id); });
    std::erase_if(examined.document.blocks,
                  [](const Block& block) { return !std::holds_alternative<ItemBlock>(block); });
    examined.document.scoring.clear();
  }
  if (!missing.empty()) throw UsageError{"--only: no item has the id " + in_quotes(*missing.begin())};
}

void keep_shard(std::span<Examined> documents, const std::string& shard) {
  const std::vector<std::string_view> parts = split(shard, '/');
  const int index = parse_int(parts.front()).value_or(0);
  const int count = parse_int(parts.back()).value_or(0);
  if (parts.size() != 2 || index < 1 || index > count) {
    throw UsageError{"--shard takes I/N with I from 1 to N, such as 2/4, not " + in_quotes(shard)};
  }
  int dealt = 0;
  for (Examined& examined : documents)
    keep_only(examined, [&](const Item&) { return dealt++ % count == index - 1; });
}

}  // namespace caxton
