#include "layout/blocks/listings.hpp"

#include <map>

#include "layout/blocks/heads.hpp"

namespace caxton {
namespace {

constexpr int deepest_contents_entry = 1;

// In sizes of their type.
constexpr double listing_indent = 1.5;
constexpr double page_number_room = 3;
constexpr double before_leaders = 0.4;
constexpr double leader_rise = 0.05;
constexpr double contents_leader_step = 0.33;
/// The share of the page number's room that the leaders leave free.
constexpr double after_leaders = 0.8;
// In lines of running text.
constexpr double below_index_heading = 0.3;
constexpr double above_top_entry = 0.65;
constexpr double above_nested_entry = 0.12;

/// Nothing if none of its pages is known.
Galley index_entry(const IndexNode::Entry& entry, bool linked, const PageNumbers& pages, Points width,
                   Typography& type) {
  std::map<int, std::string_view> first_on_page;
  for (const std::string& anchor : entry.anchors) {
    if (const auto page = pages.find(anchor); page != pages.end())
      first_on_page.try_emplace(page->second, anchor);
  }
  if (first_on_page.empty()) return {};
  RichText text{type.text(entry.name, TypeRole::Key)};
  for (const auto& [page, anchor] : first_on_page) {
    text += type.text(", ", TypeRole::Key);
    text += type.text(std::to_string(page), TypeRole::Key);
    if (linked) text.back().link = anchor;
  }
  Measure measure = type.measure(TypeRole::Key, width, Alignment::Left);
  measure.indent = -std::min(listing_indent * measure.type_size, width / 4);
  return tagged(type.lines(Paragraph(std::move(text)), TypeRole::Key, measure), entry.tag);
}

Galley contents_entry(const OutlineEntry& entry, bool bold, Points width, const LayoutContext& context) {
  Typography& type = context.type;
  const Points size = type[TypeRole::Text].size;
  const Points indent = entry.depth * std::min(listing_indent * size, width / 8);
  const Points number_room = std::min(page_number_room * size, width / 4);
  const Paragraph title(type.styled(entry.heading.text, TypeRole::Text, {bold}));
  std::vector<TextLine> lines = title.set({width - number_room, size, Alignment::Left, indent, SIZE_MAX});
  const Points baseline = type.ascent(TypeRole::Text);
  Galley galley;
  for (TextLine& line : lines) {
    const bool last = &line == &lines.back();
    VBox& box = galley.emplace_back(VBox{context.line(), 0, 0, !last});
    box.items.emplace_back(grouped(std::move(line.items), {0, baseline}));
    box.items.emplace_back(Link{{indent, 0, width, box.height}, entry.heading.anchor});
    if (!last) continue;
    box.dots(line.right + before_leaders * size, width - after_leaders * number_room,
             baseline - leader_rise * size, contents_leader_step * size, type.ink());
    box.mark(Marker::Kind::PageNumber, entry.heading.anchor, {width, baseline});
  }
  return galley;
}

}  // namespace

PageNumbers page_numbers(const Galley& pages, int first_number) {
  PageNumbers numbers;
  for (const VBox& page : pages) {
    for (const Marker& marker : page.markers) {
      if (marker.kind == Marker::Kind::Anchor) numbers.try_emplace(marker.name, first_number);
    }
    ++first_number;
  }
  return numbers;
}

Galley set_contents(std::span<const OutlineEntry> outline, Points width, const LayoutContext& context) {
  const bool nested =
      std::any_of(outline.begin(), outline.end(), [](const OutlineEntry& entry) { return entry.depth > 0; });
  Galley galley;
  for (const OutlineEntry& entry : outline) {
    if (entry.depth > deepest_contents_entry) continue;
    append(galley, contents_entry(entry, nested && entry.depth == 0, width, context),
           (entry.depth == 0 ? above_top_entry : above_nested_entry) * context.line());
  }
  return galley;
}

Galley set_index(const IndexNode& index, const PageNumbers& pages, Points width,
                 const LayoutContext& context) {
  Galley galley;
  for (const IndexNode::Section& section : index.sections) {
    Galley entries;
    for (const IndexNode::Entry& entry : section.entries)
      append(entries, index_entry(entry, index.linked, pages, width, context.type));
    if (entries.empty()) continue;
    append(galley, set_heading(section.heading, width, context));
    galley.push_back({below_index_heading * context.line(), 0, 0, true});
    append(galley, std::move(entries));
  }
  return galley;
}

}  // namespace caxton
