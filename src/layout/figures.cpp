#include "layout/figures.hpp"

#include "layout/stipulation.hpp"

namespace caxton {
namespace {

/// Side by side, diagrams may be this much smaller than the template's smallest.
constexpr double smallest_side_by_side = 0.98;
/// The share of its size that a figure gives up to stay in its column.
constexpr double most_figure_shrinks = 0.16;

/// A label with no caption stands in the middle under its diagram.
std::optional<Alignment> caption_alignment(const Prose& caption) {
  return caption.empty() ? std::optional(Alignment::Centre) : std::nullopt;
}

RichText figure_label(const Item& item, std::string_view letter, Typography& type) {
  return {type.text(
      replace_all(type.phrase("diagram", {{"n", std::to_string(item.number) + std::string(letter)}}), " ",
                  "\u00A0"),
      TypeRole::Stipulation)};
}

Cell figure_cell(std::size_t item, std::string_view letter, const Edition& edition) {
  const CheckedItem& checked = edition.checked.items[item];
  Cell cell = cell_for(item, edition);
  RichText head = figure_label(edition.document.items[item], letter, edition.type);
  if (checked.given) {
    head += edition.type.wide_space(1.5);
    head += given_moves(checked, edition.type);
  }
  if (stated_goal(edition.document.items[item], checked) != nullptr) {
    const std::string goal = stipulation(edition.document.items[item], checked, edition.type);
    head += edition.type.wide_space(1.5);
    head += edition.type.text(goal.ends_with('?') ? goal : goal + ".", TypeRole::Caption, in_bold);
  }
  add_title(head, checked, edition.type);
  const auto alignment = letter.empty() ? caption_alignment(checked.caption) : std::nullopt;
  add_caption(cell, std::move(head), checked.caption, edition.type, alignment);
  add_source(cell, checked, edition.type, alignment);
  return cell;
}

/// Diagram B of an example, over the moves that lead to it.
Cell outcome_cell(std::size_t item, const Edition& edition) {
  const CheckedItem& checked = edition.checked.items[item];
  Typography& type = edition.type;
  const auto& solution = checked.settlement.solution;
  const bool has_moves = solution && !solution->main.plies.empty();
  Cell cell = cell_for(item, edition);
  cell.markers.clear();
  if (cell.diagram) {
    // Both of a pair show who is to move, so that their boards are of one size.
    const std::optional<Colour> turn = cell.diagram->turn;
    cell.diagram = answer_diagram_of(edition.document.items[item], checked, edition.style.board);
    cell.diagram->turn = turn && has_moves ? final_position(*solution).turn() : turn;
  }
  RichText head = figure_label(edition.document.items[item], "B", type);
  if (has_moves) {
    head += type.wide_space(2);
    head += type.moves(*solution, TypeRole::Caption, in_bold, &checked);
  }
  add_caption(cell, std::move(head), checked.after_caption, type);
  return cell;
}

/// The cells side by side, as large as the column and the template allow.
RowShape row_in_column(std::span<const Cell> cells, Points width, const Edition& edition) {
  const auto count = static_cast<int>(cells.size());
  Columns columns = Columns::across(width, count, std::min(edition.style.exercises.gutter, edition.line()));
  const Points diagram = std::min(columns.width, edition.style.text.figure_size);
  Points text = 0;
  for (const Cell& cell : cells) text = std::max(text, cell.size ? fixed_width(cell, edition) : diagram);
  columns.width = std::min(columns.width, std::max(text, 14 * edition.type[TypeRole::Caption].size));
  const Points free = width - count * columns.width;
  columns.gutter = count == 1 ? 0 : std::min(free / (count - 1), 3.6 * edition.line());
  return {columns, (free - columns.gutter * (count - 1)) / 2, diagram};
}

bool fit_side_by_side(std::span<const Cell> cells, Points width, const Edition& edition) {
  const Points each = row_in_column(cells, width, edition).columns.width;
  return std::all_of(cells.begin(), cells.end(), [&](const Cell& cell) {
    return cell.size ? fixed_width(cell, edition) <= each + 0.01
                     : cells.size() == 1 ||
                           each >= smallest_side_by_side * std::min(edition.style.exercises.smallest,
                                                                    edition.style.text.figure_size);
  });
}

/// Sets a row again with smaller diagrams over the same captions. A size that the author fixed is kept.
std::function<std::optional<Slab>(Points)> lowering(std::span<const Cell> cells, const RowShape& shape,
                                                    const Edition& edition) {
  if (std::any_of(cells.begin(), cells.end(), [](const Cell& cell) { return cell.size.has_value(); }))
    return nullptr;
  return
      [copies = std::vector(cells.begin(), cells.end()), shape, &edition](Points by) -> std::optional<Slab> {
        const double share = by / forecast_row(copies, shape, edition).diagram;
        if (share > most_figure_shrinks) return std::nullopt;
        RowShape smaller = shape;
        smaller.diagram_width *= 0.995 - share;
        return Row(copies, smaller, edition).take_slab(0);
      };
}

Slab players_plate(std::size_t item, Size size, const Edition& edition) {
  Typography& type = edition.type;
  const Points padding = std::min(0.7 * edition.line(), size.width / 10);
  const Points width = size.width - 2 * padding;
  const auto centred = [&](RichText text, TypeRole role) {
    return type.lines(Paragraph(std::move(text)), role, type.measure(role, width, Alignment::Centre));
  };
  const std::vector<std::string> names = player_names(edition.document.items[item]);
  const TypeRole name_role =
      width > 14 * type[TypeRole::Heading].size ? TypeRole::Heading : TypeRole::Subheading;
  Galley lines;
  if (names.size() == 2 && size.height == 0) {
    lines = centred({type.text(names[0] + " – " + names[1], TypeRole::Subheading)}, TypeRole::Subheading);
  } else if (names.size() == 2) {
    for (const Colour side : both_colours) {
      const bool white = side == Colour::White;
      append(
          lines,
          centred({type.text(type.phrase(white ? "white-side" : "black-side"), TypeRole::Caption, in_italic)},
                  TypeRole::Caption),
          white ? 0 : 0.5 * edition.line());
      append(lines, centred({type.text(names[white ? 0 : 1], name_role)}, name_role), 0.1 * edition.line());
    }
  }
  const Prose occasion = occasion_of(edition.document.items[item], edition.checked.items[item]);
  append(lines, centred(type.prose(occasion, TypeRole::Text, in_italic), TypeRole::Text),
         (size.height == 0 ? 0.1 : 0.8) * edition.line());

  Slab text = stacked(std::move(lines));
  Slab plate{std::max(size.height, text.height + 2 * padding), 0.8 * edition.line(), 0, true};
  const Points top = (plate.height - text.height) / 2;
  plate.place(std::move(text), {padding, top});
  const Rect area{0, 0, size.width, plate.height};
  plate.frame(area, 1.6, type.accent());
  plate.frame(area.grown(-2.8), 0.45, type.accent());
  return plate;
}

}  // namespace

Cell cell_at(std::size_t item, const Position& position, const Ply& last, const Edition& edition) {
  Cell cell = cell_for(item, edition);
  cell.markers.clear();
  if (cell.diagram) cell.diagram->show_after(last, position);
  return cell;
}

std::vector<Cell> figure_cells(const ItemBlock& block, const Edition& edition) {
  std::vector<Cell> cells;
  for (std::size_t item = block.items.first; item < block.items.end; ++item) {
    cells.push_back(figure_cell(item, block.kind == ItemKind::Example ? "A" : "", edition));
    if (block.kind == ItemKind::Example) cells.push_back(outcome_cell(item, edition));
  }
  return cells;
}

bool fit_in_column(std::span<const Cell> cells, Points width, const Edition& edition) {
  if (cells.size() > 2) return fit_side_by_side(cells, width, edition);
  return std::all_of(cells.begin(), cells.end(),
                     [&](const Cell& cell) { return fixed_width(cell, edition) <= width + 0.01; });
}

Galley set_in_column(std::span<const Cell> cells, Points width, const Edition& edition) {
  const Points space = 0.8 * edition.line();
  const Points pitch = edition.style.exercises.line_height;
  Galley galley;
  if (cells.empty()) return galley;
  if (fit_side_by_side(cells, width, edition)) {
    const RowShape shape = row_in_column(cells, width, edition);
    Row row(cells, shape, edition);
    if (row.heights().total(pitch) < 0.66 * edition.body.height) {
      append(galley, galley_of(row.take_slab(pitch)), space, space);
      galley.back().lowered = lowering(cells, shape, edition);
      return galley;
    }
  }
  for (const Cell& cell : cells) {
    RowShape shape = row_in_column({&cell, 1}, width, edition);
    if (forecast_row({&cell, 1}, shape, edition).below > 10 * edition.line())
      shape = {{1, width}, 0, shape.diagram_width};
    append(galley, moved_right(Row({&cell, 1}, shape, edition).take_galley(0, pitch), shape.left), space,
           space);
  }
  return galley;
}

GridMatter movie_matter(std::size_t item, const Edition& edition) {
  const CheckedItem& checked = edition.checked.items[item];
  Typography& type = edition.type;
  GridMatter matter;
  for (const CheckedFrame& frame : checked.frames) {
    const Ply last = frame.moves.main.plies.empty() ? Ply{} : frame.moves.main.plies.back();
    Cell& cell = matter.cells.emplace_back(cell_at(item, final_position(frame.moves), last, edition));
    if (&frame == &checked.frames.back() && cell.diagram && !checked.marks.empty())
      cell.diagram->marks = checked.marks;
    RichText head{type.text(std::to_string(matter.cells.size()) + "\u00A0", TypeRole::Number)};
    // The frame's number must not be read as part of the move's.
    head += StyledText{"\u00A0", type.style(TypeRole::Caption)};
    head.back().style.size *= 2.3;
    head += type.moves(frame.moves, TypeRole::Caption, in_bold, &checked);
    add_caption(cell, std::move(head), frame.caption, type);
  }
  if (matter.cells.empty()) matter.cells.push_back(cell_for(item, edition));
  matter.cells.front().markers = {{Marker::Kind::Anchor, item_anchor(item)}};
  if (!checked.source.empty())
    matter.plate = [item, &edition](Size size) { return players_plate(item, size, edition); };
  return matter;
}

std::vector<std::string> player_names(const Item& item) {
  const std::string text = plain_text(parse_prose(item.players.value));
  for (const std::string_view between : {" – ", " — ", " vs. ", " vs ", " v. ", " v ", "–", "—"}) {
    const std::size_t at = text.find(between);
    if (at != std::string::npos)
      return {std::string(trimmed(text.substr(0, at))),
              std::string(trimmed(text.substr(at + between.size())))};
  }
  if (text.empty()) return {};
  return {text};
}

Prose occasion_of(const Item& item, const CheckedItem& checked) {
  if (!item.source.empty() || player_names(item).size() != 2) return checked.source;
  std::vector<std::string> parts{item.place.value, item.year.value};
  std::erase(parts, "");
  return parse_prose(join(parts, ", "));
}

}  // namespace caxton
