#include "layout/grid/row.hpp"

#include <fmt/format.h>

#include <utility>

#include "graphics/qr_code.hpp"

namespace caxton {
namespace {

/// The share of a page's height that a diagram may take, so that some of its caption fits too.
constexpr double tallest_diagram = 0.8;
constexpr std::size_t lines_bound_to_diagram = 5;
constexpr Ink stamp_ink{200, 0, 0};

Points caption_gap(const Edition& edition) { return 0.62 * edition.type[TypeRole::Caption].size; }

Size diagram_size(const Cell& cell, const RowShape& shape, const Edition& edition) {
  const Points width =
      cell.size ? std::min(fixed_width(cell, edition), shape.columns.width) : shape.diagram_width;
  const Size size = cell.diagram ? edition.painter.measure(*cell.diagram, width) : Size{width, width};
  // Only a crop is much taller than it is wide.
  const Points tallest =
      std::min(tallest_diagram * edition.body.height, cell.size ? size.height : 1.15 * width);
  if (size.height <= tallest || !cell.diagram) return {width, std::min(size.height, tallest)};
  const Points narrower = width * tallest / size.height;
  return {narrower, edition.painter.measure(*cell.diagram, narrower).height};
}

Measure measure_of(const CellText& text, const RowShape& shape, const Typography& type) {
  return type.measure(text.role, shape.columns.width, text.alignment.value_or(type[text.role].align));
}

Points forecast_texts(std::span<const CellText> texts, const RowShape& shape, const Typography& type) {
  Points height = texts.empty() ? 0 : -texts.front().space;
  for (const CellText& text : texts)
    height += text.space + type.forecast(text.paragraph, text.role, measure_of(text, shape, type));
  return height;
}

Galley set_texts(std::span<const CellText> texts, const RowShape& shape, Typography& type) {
  Galley galley;
  for (const CellText& text : texts)
    append(galley, type.lines(text.paragraph, text.role, measure_of(text, shape, type)), text.space);
  return galley;
}

Points qr_width(const Cell& cell, const RowShape& shape, const Edition& edition) {
  return cell.qr_text.empty() ? 0 : std::min(edition.style.exercises.qr_size, shape.columns.width / 2);
}

/// Makes the row tall enough for the cell, whose texts have these heights.
void make_room(RowHeights& row, const Cell& cell, const RowShape& shape, const Edition& edition, Points above,
               Points below, Points footnote) {
  const Points gap = caption_gap(edition);
  const auto with_gap = [&](Points height) { return height > 0 ? height + gap : 0; };
  row.above = std::max(row.above, with_gap(above));
  row.diagram = std::max(row.diagram, diagram_size(cell, shape, edition).height);
  row.below = std::max(row.below, with_gap(below));
  row.lines = std::max(row.lines, cell.lines.count);
  row.qr_code = std::max(row.qr_code, with_gap(qr_width(cell, shape, edition)));
  row.footnote = std::max(row.footnote, with_gap(footnote));
}

void stamp_as_failed(Slab& slab, Rect board, Typography& type) {
  StyledText word = type.text(type.phrase("failed"), TypeRole::Title);
  const Points size = std::min(board.width(), board.height()) / 8;
  word.style.size = size;
  word.style.ink = stamp_ink;
  const Point middle = board.centre();
  const Point half{0.4 * board.width(), 0.9 * size};
  slab.fill(Rect::between(middle - half, middle + half), white_ink);
  slab.frame(Rect::between(middle - half, middle + half), size / 8, stamp_ink);
  put_text(slab, {word}, {middle.x, middle.y + word.style.cap_height() / 2}, 0.72 * board.width(),
           Alignment::Centre);
}

}  // namespace

RowHeights forecast_row(std::span<const Cell> cells, const RowShape& shape, const Edition& edition) {
  RowHeights row;
  for (const Cell& cell : cells) {
    make_room(row, cell, shape, edition, forecast_texts(cell.above, shape, edition.type),
              forecast_texts(cell.below, shape, edition.type),
              forecast_texts({&cell.footnote, 1}, shape, edition.type));
  }
  return row;
}

Row::Row(std::span<const Cell> cells, const RowShape& shape, const Edition& edition)
    : cells_(cells), shape_(shape), edition_(&edition) {
  for (const Cell& cell : cells) {
    const SetText& text = texts_.emplace_back(SetText{set_texts(cell.above, shape, edition.type),
                                                      set_texts(cell.below, shape, edition.type),
                                                      set_texts({&cell.footnote, 1}, shape, edition.type)});
    make_room(heights_, cell, shape, edition, height_of(text.above), height_of(text.below),
              height_of(text.footnote));
  }
}

Slab Row::diagram_slab(const Cell& cell) const {
  const Size size = diagram_size(cell, shape_, *edition_);
  if (cell.size && size.width < fixed_width(cell, *edition_) - 0.01) {
    edition_->diagnostics.warning(
        Code::Overflow, cell.size->span,
        fmt::format("there is no room for a diagram of this size, so it is set at {:.0f}% of it",
                    100 * size.width / fixed_width(cell, *edition_)),
        "make it smaller, or choose larger paper or a grid of fewer columns");
  }
  const Points left = (shape_.columns.width - size.width) / 2;
  Slab slab{size.height, caption_gap(*edition_)};
  slab.markers = cell.markers;
  slab.origin = cell.origin;
  const Rect area{left, 0, left + size.width, size.height};
  if (cell.diagram) {
    Group drawing = edition_->painter.paint(*cell.diagram, size.width).drawing;
    drawing.at.x += left;
    slab.items.emplace_back(std::move(drawing));
    slab.mark(Marker::Kind::Description, describe(*cell.diagram, edition_->document.language));
  } else {
    slab.frame(area, 1, edition_->type.ink());
  }
  if (cell.failed) stamp_as_failed(slab, area, edition_->type);
  return slab;
}

Slab Row::lines_slab(const Cell& cell, Points line_pitch) const {
  const Points code = qr_width(cell, shape_, *edition_);
  const Points gap = caption_gap(*edition_);
  Slab slab = set_answer_lines(cell.lines, shape_.columns.width - (code > 0 ? code + gap : 0), line_pitch,
                               edition_->type);
  if (code == 0) return slab;
  if (const auto drawing = qr_code(cell.qr_text, code)) {
    Slab square{code, 0, 0, false, {*drawing, Link{{0, 0, code, code}, "", cell.qr_text}}};
    slab.place(std::move(square), {shape_.columns.width - code, gap});
  }
  return slab;
}

Slab Row::take_slab(Points line_pitch, double first_column) {
  const Points gap = caption_gap(*edition_);
  const Points under_diagrams = heights_.above + heights_.diagram;
  Slab row{heights_.total(line_pitch) - heights_.footnote};
  row.items.reserve(2 * cells_.size());
  for (std::size_t index = 0; index < cells_.size(); ++index) {
    const Points left =
        shape_.left + shape_.columns.left_of(index) + first_column * shape_.columns.left_of(1);
    Slab above = stacked(std::move(texts_[index].above));
    Slab diagram = diagram_slab(cells_[index]);
    const Points diagram_top = under_diagrams - diagram.height;
    const Points above_top = diagram_top - gap - above.height;
    row.place(std::move(above), {left, above_top});
    row.place(std::move(diagram), {left, diagram_top});
    if (!texts_[index].below.empty())
      row.place(stacked(std::move(texts_[index].below)), {left, under_diagrams + gap});
    row.place(lines_slab(cells_[index], line_pitch), {left, under_diagrams + heights_.below});
  }
  return row;
}

Slab Row::take_footnote() {
  Slab row{heights_.footnote};
  for (std::size_t index = 0; index < cells_.size() && heights_.footnote > 0; ++index)
    row.place(stacked(std::move(texts_[index].footnote)), {shape_.left + shape_.columns.left_of(index), 0});
  return row;
}

Galley Row::take_galley(std::size_t cell, Points line_pitch) {
  SetText& text = texts_[cell];
  Galley galley = kept(std::move(text.above));
  Slab head = diagram_slab(cells_[cell]);
  if (!text.below.empty()) text.below.front().space = caption_gap(*edition_);
  const std::size_t bound = std::min(text.below.size(), lines_bound_to_diagram);
  for (Slab& line : std::span(text.below).first(bound)) head.stack(std::move(line));
  text.below.erase(text.below.begin(), text.below.begin() + static_cast<std::ptrdiff_t>(bound));
  galley.push_back(std::move(head));
  const bool short_caption = text.below.size() <= 3;
  append(galley, std::move(text.below));
  if (short_caption) galley = kept(std::move(galley));
  if (Slab lines = lines_slab(cells_[cell], line_pitch); lines.height > 0) {
    galley.back().keep = true;
    galley.push_back(std::move(lines));
  }
  galley.back().keep = false;
  for (Slab& slab : galley) slab.origin = cells_[cell].origin;
  return galley;
}

}  // namespace caxton
