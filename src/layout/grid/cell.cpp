#include "layout/grid/cell.hpp"

#include <fmt/format.h>

#include <utility>

namespace caxton {

Cell cell_for(std::size_t item, const Edition& edition) {
  const Item& written = edition.document.items[item];
  const CheckedItem& checked = edition.checked.items[item];
  Cell cell;
  if (checked.diagram) cell.diagram = diagram_of(written, checked, edition.style.board);
  cell.size = written.size;
  cell.failed = checked.verdict == Verdict::Failed;
  cell.markers.push_back({Marker::Kind::Anchor, item_anchor(item)});
  cell.origin = written.span;
  return cell;
}

Cell cell_at(std::size_t item, const Position& position, const Ply& last, const Edition& edition) {
  Cell cell = cell_for(item, edition);
  cell.markers.clear();
  if (cell.diagram) cell.diagram->show_after(last, position);
  return cell;
}

void add_text(std::vector<CellText>& texts, RichText text, Points space, std::optional<Alignment> alignment) {
  Paragraph paragraph(std::move(text));
  if (!paragraph.empty()) texts.push_back({std::move(paragraph), TypeRole::Caption, alignment, space});
}

void add_caption(Cell& cell, RichText head, const Prose& caption, Typography& type,
                 std::optional<Alignment> alignment) {
  if (caption.empty())
    return add_text(cell.below, std::move(head), 0,
                    alignment.value_or(type[TypeRole::Caption].align == Alignment::Justified
                                           ? Alignment::Left
                                           : type[TypeRole::Caption].align));
  if (reads_right_to_left(type.prose(caption.paragraphs.front(), TypeRole::Caption))) {
    add_text(cell.below, std::exchange(head, {}), 0, Alignment::Left);
  } else if (!head.empty()) {
    head += type.wide_space(1.5);
    head.back().heads = true;
  }
  for (const ProseParagraph& paragraph : caption.paragraphs) {
    const bool first = &paragraph == caption.paragraphs.data();
    RichText text = first ? head : RichText{};
    text += type.prose(paragraph, TypeRole::Caption);
    add_text(cell.below, std::move(text), first ? 0 : 0.3 * type[TypeRole::Caption].size, alignment);
  }
}

void add_title(RichText& head, const CheckedItem& item, Typography& type) {
  if (item.title.empty()) return;
  head += type.text(" ", TypeRole::Caption);
  head.back().heads = true;
  head += type.prose(item.title, TypeRole::Caption, {true, true});
  if (!item.caption.empty() && !head.back().text.empty() && is_alphanumeric(head.back().text.back()))
    head += type.text(".", TypeRole::Caption, {true, true});
}

void add_source(Cell& cell, const CheckedItem& item, Typography& type, std::optional<Alignment> alignment) {
  if (item.source.empty()) return;
  cell.below.push_back({Paragraph(type.prose(item.source, TypeRole::Source)), TypeRole::Source, alignment,
                        0.12 * type[TypeRole::Source].size});
}

Points fixed_width(const Cell& cell, const Edition& edition) {
  if (!cell.size) return 0;
  return cell.diagram ? edition.painter.width_for_frame(*cell.diagram, cell.size->value) : cell.size->value;
}

}  // namespace caxton
