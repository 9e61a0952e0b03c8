#include "layout/blocks/column_figures.hpp"

#include <algorithm>

namespace caxton {
namespace {

/// Side by side, diagrams may be this much smaller than the template's smallest.
constexpr double smallest_side_by_side = 0.98;

/// The share of its size that a figure gives up to stay in its column.
constexpr double most_figure_shrinks = 0.16;
/// It shrinks a little more than is needed, so that rounding cannot leave it too tall.
constexpr double shrink_margin = 0.995;
/// In sizes of the caption's type.
constexpr double usual_caption_width = 14;
// In lines of running text.
constexpr double around_figures = 0.8;
constexpr double widest_figure_gutter = 3.6;
constexpr double tallest_narrow_caption = 10;
/// The share of a page's height from which a row is split, so that it can be cut.
constexpr double tallest_whole_row = 0.66;

/// The cells side by side, as large as the column and the template allow.
RowShape row_in_column(std::span<const Cell> cells, Points width, const LayoutContext& context) {
  const auto count = static_cast<int>(cells.size());
  Columns columns = Columns::across(width, count, std::min(context.style.exercises.gutter, context.line()));
  const Points diagram = std::min(columns.width, context.style.text.figure_size);
  Points text = 0;
  for (const Cell& cell : cells)
    text = std::max(text, cell.has_fixed_size() ? fixed_width(cell, context) : diagram);
  columns.width =
      std::min(columns.width, std::max(text, usual_caption_width * context.type[TypeRole::Caption].size));
  const Points free = width - count * columns.width;
  columns.gutter = count == 1 ? 0 : std::min(free / (count - 1), widest_figure_gutter * context.line());
  return {columns, (free - columns.gutter * (count - 1)) / 2, diagram};
}

bool fit_side_by_side(std::span<const Cell> cells, Points width, const LayoutContext& context) {
  const Points each = row_in_column(cells, width, context).columns.width;
  return std::all_of(cells.begin(), cells.end(), [&](const Cell& cell) {
    return cell.has_fixed_size() ? fixed_width(cell, context) <= each + length_tolerance
                                 : cells.size() == 1 || each >= smallest_side_by_side *
                                                                    std::min(context.style.exercises.smallest,
                                                                             context.style.text.figure_size);
  });
}

/// Sets a row again with smaller diagrams over the same captions. A size that the author fixed is kept.
std::function<std::optional<VBox>(Points)> shrinker(std::span<const Cell> cells, const RowShape& shape,
                                                    const LayoutContext& context) {
  if (std::any_of(cells.begin(), cells.end(), [](const Cell& cell) { return cell.has_fixed_size(); }))
    return nullptr;
  return
      [copies = std::vector(cells.begin(), cells.end()), shape, &context](Points by) -> std::optional<VBox> {
        const double share = by / estimate_row(copies, shape, context).diagram;
        if (share > most_figure_shrinks) return std::nullopt;
        RowShape smaller = shape;
        smaller.diagram_width *= shrink_margin - share;
        return Row(copies, smaller, context).take_box(0);
      };
}

}  // namespace

bool fit_in_column(std::span<const Cell> cells, Points width, const LayoutContext& context) {
  if (cells.size() > 2) return fit_side_by_side(cells, width, context);
  return std::all_of(cells.begin(), cells.end(), [&](const Cell& cell) {
    return fixed_width(cell, context) <= width + length_tolerance;
  });
}

Galley set_in_column(std::span<const Cell> cells, Points width, const LayoutContext& context) {
  const Points space = around_figures * context.line();
  const Points pitch = context.style.exercises.line_height;
  Galley galley;
  if (cells.empty()) return galley;
  if (fit_side_by_side(cells, width, context)) {
    const RowShape shape = row_in_column(cells, width, context);
    Row row(cells, shape, context);
    if (row.heights().total(pitch) < tallest_whole_row * context.body.height) {
      append(galley, galley_of(row.take_box(pitch)), space, space);
      galley.back().shrink = shrinker(cells, shape, context);
      return galley;
    }
  }
  for (const Cell& cell : cells) {
    RowShape shape = row_in_column({&cell, 1}, width, context);
    if (estimate_row({&cell, 1}, shape, context).below > tallest_narrow_caption * context.line())
      shape = {{1, width}, 0, shape.diagram_width};
    append(galley, moved_right(Row({&cell, 1}, shape, context).take_galley(0, pitch), shape.left), space,
           space);
  }
  return galley;
}

}  // namespace caxton
