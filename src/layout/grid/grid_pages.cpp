#include "layout/grid/grid_pages.hpp"

#include <algorithm>

namespace caxton {
namespace {

Points height_with_gap(const RowHeights& row, const LayoutContext& context) {
  return row.total(context.style.exercises.line_height) + row_gap(context);
}

}  // namespace

Points row_gap(const LayoutContext& context) {
  constexpr double gap_in_sizes = 1.05;
  return gap_in_sizes * context.type[TypeRole::Caption].size;
}

std::vector<GridPage> paginate(std::span<const RowHeights> rows, std::size_t most_rows, const GridRoom& room,
                               const LayoutContext& context) {
  // Each row is counted with a gap above it, and each page has room for one more.
  const Points gap = row_gap(context);
  const Points footnote_rule = context.has_footnotes ? gap : 0;
  std::vector<GridPage> pages{{0, 0, room.first + gap - footnote_rule}};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Points height = height_with_gap(rows[row], context) + (row + 1 == rows.size() ? room.trailer : 0);
    const std::size_t on_page = row - pages.back().first;
    if ((height > pages.back().spare || on_page == most_rows) && (on_page > 0 || room.shares_first_page))
      pages.push_back({row, row, (row == 0 ? room.second : context.body.height) + gap - footnote_rule});
    pages.back().end = row + 1;
    pages.back().spare -= height;
  }
  return pages;
}

void even_out(std::vector<GridPage>& pages, std::span<const RowHeights> rows, const LayoutContext& context) {
  if (pages.size() < 2) return;
  GridPage& before = pages[pages.size() - 2];
  GridPage& last = pages.back();
  while (before.end - before.first >= last.end - last.first + 2) {
    const Points height = height_with_gap(rows[before.end - 1], context);
    if (height > last.spare) return;
    last = {last.first - 1, last.end, last.spare - height};
    before = {before.first, before.end - 1, before.spare + height};
  }
}

}  // namespace caxton
