#include "layout/pages/running_order.hpp"

#include <utility>

#include "layout/blocks/heads.hpp"

namespace caxton {
namespace {

/// Lower for a higher head.
int rank_of_part(const Part& part) {
  if (part.is(TextKind::Chapter) || (part.opens_page && !std::holds_alternative<ItemBlock>(part.block)))
    return 0;
  return part.is(TextKind::Subheading) || part.is(ItemKind::Game) ? 2 : 1;
}

bool is_empty_part(const Part& part) {
  const auto* items = std::get_if<ItemBlock>(&part.block);
  return (items != nullptr && items->items.first == items->items.end) ||
         (std::holds_alternative<TextBlock>(part.block) && part.text->empty());
}

}  // namespace

std::vector<Part> running_order(const Edition& edition) {
  std::vector<Part> parts;
  std::vector<std::size_t> unanswered;
  for (std::size_t index = 0; index < edition.document.blocks.size(); ++index) {
    Part part{edition.document.blocks[index], &edition.checked.blocks[index]};
    part.opens_page = part.is(TextKind::Chapter) || part.is(Insert::PageBreak) || part.is(Insert::Index);
    if (part.is(Insert::Answers)) part.exercises = std::exchange(unanswered, {});
    if (is_empty_part(part) || (part.is(Insert::Answers) && part.exercises.empty())) continue;
    if (part.is(ItemKind::Exercise)) {
      const ItemRange items = std::get<ItemBlock>(part.block).items;
      for (std::size_t item = items.first; item < items.end && edition.answers == AnswerPlacement::End;
           ++item)
        unanswered.push_back(item);
      auto* before = !parts.empty() && parts.back().is(ItemKind::Exercise)
                         ? &std::get<ItemBlock>(parts.back().block).items
                         : nullptr;
      if (before != nullptr && before->end == items.first) {
        before->end = items.end;
        continue;
      }
    }
    parts.push_back(std::move(part));
  }
  if (!unanswered.empty()) {
    const bool closing_index = parts.back().is(Insert::Index);
    parts.insert(parts.end() - (closing_index ? 1 : 0),
                 {Insert::Answers, nullptr, std::move(unanswered), true});
  }
  return parts;
}

Prose part_title(const Part& part, const Edition& edition) {
  if (part.is(TextKind::Chapter) || part.is(TextKind::Heading) || part.is(TextKind::Subheading))
    return *part.text;
  if (part.is(Insert::Answers)) return literal_prose(edition.type.phrase("solutions"));
  if (part.is(Insert::Index)) return literal_prose(edition.type.phrase("index"));
  if (part.is(ItemKind::Game) || part.is(ItemKind::Movie))
    return edition.checked.items[std::get<ItemBlock>(part.block).items.first].title;
  return {};
}

std::vector<OutlineEntry> outline_of(std::span<const Part> parts, const Edition& edition) {
  std::vector<OutlineEntry> outline;
  std::vector<int> open_ranks;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    Prose title = part_title(parts[index], edition);
    if (title.empty()) continue;
    const int rank = rank_of_part(parts[index]);
    while (!open_ranks.empty() && open_ranks.back() >= rank) open_ranks.pop_back();
    outline.push_back({std::move(title), part_anchor(index), static_cast<int>(open_ranks.size())});
    if (!std::holds_alternative<Insert>(parts[index].block)) open_ranks.push_back(rank);
  }
  return outline;
}

}  // namespace caxton
