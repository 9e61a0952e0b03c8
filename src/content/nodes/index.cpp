#include "content/nodes/index.hpp"

#include "base/unicode.hpp"
#include "check/players.hpp"
#include "content/nodes/stipulation.hpp"
#include "locale/theme_titles.hpp"

namespace caxton {
namespace {

/// "Morphy – Brunswick & Isouard, Paris 1858". Empty unless the item is a game between two named sides.
std::string game_entry(const Item& item, const ContentContext& context) {
  if (!is_played_through(item.kind())) return {};
  std::vector<std::string> sides;
  for (const std::vector<PlayerName>& side : people_of(item, context.document.language)) {
    std::vector<std::string> surnames;
    std::ranges::transform(side, std::back_inserter(surnames), &PlayerName::surname);
    sides.push_back(join(surnames, " & "));
  }
  if (sides.size() != 2) return {};
  const std::string place = context.plain(item.place.empty() ? item.fact(GameFact::Event) : item.place);
  // A year by itself after a comma would be read as a page.
  const std::string occasion(trimmed(place + " " + context.plain(item.year)));
  return join(sides, " – ") + (occasion.empty() ? "" : " (" + occasion + ")");
}

std::vector<std::string> entries_of(const Item& item, IndexKind kind, const ContentContext& context) {
  std::vector<std::string> names;
  switch (kind) {
    case IndexKind::Themes:
      for (const SourceText& theme : item.themes) {
        const auto title = theme_title_in_index(theme.value, context.document.language);
        names.push_back(title.value_or(with_capital(theme.value)));
      }
      break;
    case IndexKind::Players:
      for (const std::vector<PlayerName>& side : people_of(item, context.document.language))
        std::ranges::transform(side, std::back_inserter(names), &PlayerName::by_surname);
      break;
    case IndexKind::Games: names.push_back(game_entry(item, context)); break;
    case IndexKind::Openings: names.push_back(context.opening_of(item)); break;
  }
  std::erase_if(names, [](const std::string& name) { return name.empty() || name == "?"; });
  return names;
}

}  // namespace

std::vector<IndexNode::Section> index_sections(const IndexBlock& block, bool has_answers,
                                               ContentContext& context) {
  std::vector<IndexNode::Section> sections;
  for (const IndexKind kind : block.kinds) {
    std::map<std::string, IndexNode::Entry> entries;  // By `sorting_form`.
    for (ItemIndex index{}; index < context.document.items.size(); ++index) {
      const Item& item = context.document.items[index];
      if ((kind == IndexKind::Themes || item.has_private_source) && !has_answers &&
          item.kind() == ItemKind::Exercise)
        continue;
      for (const std::string& name : entries_of(item, kind, context)) {
        // Without its comma, "Short, Nigel" comes before "Short Jr.".
        IndexNode::Entry& entry = entries[sorting_form(replace_all(name, ",", " "))];
        if (entry.name.empty()) entry.name = name;
        entry.anchors.push_back(item_anchor(index));
      }
    }
    if (entries.empty()) continue;
    sections.push_back(
        {context.stock_heading(keyword_for(index_kind_words, kind), HeadingLevel::Subsection)});
    for (auto& [form, entry] : entries)
      sections.back().entries.emplace_back(std::move(entry)).tag = context.next_tag();
  }
  return sections;
}

}  // namespace caxton
