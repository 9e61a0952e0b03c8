/// Chooses how many diagrams go in a row, and how large they are.
#pragma once

#include "layout/grid/grid_pages.hpp"

namespace caxton {

struct GridPlan {
  RowShape shape;
  std::size_t most_rows = 1;  ///< On a page.
  std::size_t panel_columns = 0;

  /// The cells of each row.
  [[nodiscard]] std::vector<std::span<const Cell>> rows_of(std::span<const Cell> cells) const;
};

/// The best grid by estimated heights: few pages and large diagrams, as wide as their captions, in full rows.
[[nodiscard]] GridPlan plan_grid(std::span<const Cell> cells, const GridRoom& room,
                                 const LayoutContext& context);
/// The same plan with slightly smaller diagrams.
[[nodiscard]] GridPlan tightened(GridPlan plan, Points by);

}  // namespace caxton
