#include "layout/blocks/column_figures.hpp"

#include <algorithm>

namespace caxton {
namespace {

/// Side by side, diagrams may be this much smaller than the template's smallest.
constexpr double smallest_side_by_side = 0.98;

/// The share of its size that a figure gives up to stay in its column.
constexpr double most_figure_shrinks = 0.16;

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

}  // namespace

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

}  // namespace caxton
