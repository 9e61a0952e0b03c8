/// Rows of captioned diagrams across the page, over as many pages as they need.
#pragma once

#include <functional>

#include "layout/grid/row.hpp"

namespace caxton {

struct GridMatter {
  std::vector<Cell> cells;
  /// Draws a plate of this size before the first cell, in the places that the last row would leave empty.
  /// Where there are none it stands above the grid, and the height given is 0.
  std::function<Slab(Size)> plate;
  Slab tail;  ///< Stays with the last row.
};

/// `ends_page` if nothing will follow on the grid's last page.
void set_grid(GridMatter matter, bool ends_page, PageFlow& flow, const Edition& edition);

}  // namespace caxton
