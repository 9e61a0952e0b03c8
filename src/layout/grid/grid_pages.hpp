/// Which rows of a grid share a page.
#pragma once

#include <span>
#include <vector>

#include "layout/grid/row.hpp"

namespace caxton {

/// The pages that a grid is to fill.
struct GridRoom {
  Points first = 0;                ///< The height that is left on the page where it may start.
  Points second = 0;               ///< That of a new page, if it starts there and its headings go along.
  Points trailer = 0;              ///< Of what must follow its last row.
  bool shares_first_page = false;  ///< With other blocks, so it could start on the next.
  bool shares_last_page = false;
  bool has_panel = false;  ///< A panel takes the places that would be left over, in the first row.
};

/// Rows `first` up to `end` share a page.
struct GridPage {
  std::size_t first = 0;
  std::size_t end = 0;
  Points spare = 0;  ///< Less than 0 for one row that no page can hold.
};

[[nodiscard]] Points row_gap(const LayoutContext& context);

/// First fit: each page takes all the rows that it can. The first has none if the grid starts overleaf.
[[nodiscard]] std::vector<GridPage> paginate(std::span<const RowHeights> rows, std::size_t most_rows,
                                             const GridRoom& room, const LayoutContext& context);
/// Moves rows forward until the last page is not much emptier than the one before it.
void even_out(std::vector<GridPage>& pages, std::span<const RowHeights> rows, const LayoutContext& context);

}  // namespace caxton
