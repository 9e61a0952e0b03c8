/// Rows of captioned diagrams across the page, over as many pages as they need.
#pragma once

#include <functional>

#include "layout/grid/row.hpp"

namespace caxton {

struct GridContent {
  std::vector<Cell> cells;
  /// Draws a panel of this size before the first cell, in the places that the last row would leave empty.
  /// Where there are none it stands above the grid, and the height given is 0.
  std::function<VBox(Size)> panel;
  VBox trailer;  ///< Stays with the last row.
};

/// `ends_page` if nothing will follow on the grid's last page.
void set_grid(GridContent content, bool ends_page, PageFlow& flow, const LayoutContext& context);

}  // namespace caxton
