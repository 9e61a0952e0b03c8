#include "layout/blocks/listings.hpp"

#include "base/unicode.hpp"
#include "check/players.hpp"
#include "layout/blocks/heads.hpp"
#include "layout/blocks/stipulation.hpp"

namespace caxton {
namespace {

constexpr int deepest_contents_level = 1;

struct IndexEntry {
  std::string name;
  std::map<int, std::size_t> pages;  ///< With the first item on each.
};

/// By `sorting_form`.
using IndexEntries = std::map<std::string, IndexEntry>;

void add_index_entry(IndexEntries& entries, const std::string& name, int page, std::size_t item) {
  if (name.empty() || name == "?") return;
  IndexEntry& entry = entries[sorting_form(name)];
  if (entry.name.empty()) entry.name = name;
  entry.pages.try_emplace(page, item);
}

Galley index_part(const char* head, const IndexEntries& entries, Points width, const Edition& edition) {
  if (entries.empty()) return {};
  Typography& type = edition.type;
  Galley galley = set_head(literal_prose(type.phrase(head)), TypeRole::Subheading, width, edition);
  galley.emplace_back(Slab{0.3 * edition.line(), 0, 0, true});
  Measure measure = type.measure(TypeRole::Key, width, Alignment::Left);
  measure.indent = -std::min(1.5 * measure.type_size, width / 4);
  for (const auto& [form, entry] : entries) {
    RichText text{type.text(entry.name, TypeRole::Key)};
    for (const auto& [page, item] : entry.pages) {
      text += type.text(", ", TypeRole::Key);
      text += type.text(std::to_string(page), TypeRole::Key);
      if (type.links_references()) text.back().link = item_anchor(item);
    }
    append(galley, type.lines(Paragraph(std::move(text)), TypeRole::Key, measure));
  }
  return galley;
}

Galley contents_entry(const OutlineEntry& entry, bool bold, Points width, const Edition& edition) {
  Typography& type = edition.type;
  const Points size = type[TypeRole::Text].size;
  const Points indent = entry.level * std::min(1.5 * size, width / 8);
  const Points number_room = std::min(3 * size, width / 4);
  const Paragraph title(type.prose(entry.title, TypeRole::Text, {bold}));
  std::vector<TextLine> lines = title.set({width - number_room, size, Alignment::Left, indent, SIZE_MAX});
  const Points baseline = type.ascent(TypeRole::Text);
  Galley galley;
  for (TextLine& line : lines) {
    const bool last = &line == &lines.back();
    Slab& slab = galley.emplace_back(Slab{edition.line(), 0, 0, !last});
    slab.items.emplace_back(grouped(std::move(line.items), {0, baseline}));
    slab.items.emplace_back(Link{{indent, 0, width, slab.height}, entry.anchor});
    if (!last) continue;
    slab.dots(line.right + 0.4 * size, width - 0.8 * number_room, baseline - 0.05 * size, 0.33 * size,
              type.ink());
    slab.mark(Marker::Kind::PageNumber, entry.anchor, {width, baseline});
  }
  return galley;
}

}  // namespace

PageNumbers page_numbers(const Galley& pages, int first_number) {
  PageNumbers numbers;
  for (const Slab& page : pages) {
    for (const Marker& marker : page.markers) {
      if (marker.kind == Marker::Kind::Anchor) numbers.try_emplace(marker.name, first_number);
    }
    ++first_number;
  }
  return numbers;
}

Galley set_contents(std::span<const OutlineEntry> outline, Points width, const Edition& edition) {
  const bool nested =
      std::any_of(outline.begin(), outline.end(), [](const OutlineEntry& entry) { return entry.level > 0; });
  Galley galley;
  for (const OutlineEntry& entry : outline) {
    if (entry.level > deepest_contents_level) continue;
    append(galley, contents_entry(entry, nested && entry.level == 0, width, edition),
           (entry.level == 0 ? 0.65 : 0.12) * edition.line());
  }
  return galley;
}

Galley set_index(IndexedThemes themes, const PageNumbers& pages, Points width, const Edition& edition) {
  IndexEntries by_theme;
  IndexEntries by_player;
  for (std::size_t index = 0; index < edition.document.items.size(); ++index) {
    const Item& item = edition.document.items[index];
    const auto page = pages.find(item_anchor(index));
    if (page == pages.end()) continue;
    if (themes == IndexedThemes::All || item.kind != ItemKind::Exercise) {
      for (const SourceText& theme : item.question.themes)
        add_index_entry(by_theme, with_capital(theme.value), page->second, index);
    }
    for (const std::string& name : player_names(item, edition.document.language))
      add_index_entry(by_player, name, page->second, index);
  }
  Galley galley = index_part("themes", by_theme, width, edition);
  append(galley, index_part("players", by_player, width, edition));
  return galley;
}

}  // namespace caxton
