/// Cells side by side.
#pragma once

#include <span>
#include <vector>

#include "layout/grid/cell.hpp"

namespace caxton {

/// How the cells of a row are placed.
struct RowShape {
  Columns columns;           ///< Of the text.
  Points left = 0;           ///< Of the first column.
  Points diagram_width = 0;  ///< Of a diagram with no size of its own.
};

/// The parts of a row that all its cells share, from the top down.
struct RowHeights {
  Points above = 0;
  Points diagram = 0;
  Points below = 0;
  int lines = 0;
  Points qr_code = 0;
  Points footnote = 0;

  [[nodiscard]] Points total(Points line_pitch) const {
    return above + diagram + below + std::max(lines * line_pitch, qr_code) + footnote;
  }
};

/// Much quicker than setting the row, and seldom a line out.
[[nodiscard]] RowHeights forecast_row(std::span<const Cell> cells, const RowShape& shape,
                                      const Edition& edition);

/// A row whose text is set. Its diagrams stand on one line, and so do its captions and its answer lines.
class Row {
 public:
  /// The cells must outlive it.
  Row(std::span<const Cell> cells, const RowShape& shape, const Edition& edition);

  [[nodiscard]] const RowHeights& heights() const { return heights_; }
  /// Each can be taken once. The first cell stands in column `first_column`, which may be a half.
  [[nodiscard]] Slab take_slab(Points line_pitch, double first_column = 0);
  [[nodiscard]] Slab take_footnote();
  /// One cell as a column that can be cut between the lines of its caption, after the first few.
  [[nodiscard]] Galley take_galley(std::size_t cell, Points line_pitch);

 private:
  struct SetText {
    Galley above;
    Galley below;
    Galley footnote;
  };
  [[nodiscard]] Slab diagram_slab(const Cell& cell) const;
  [[nodiscard]] Slab lines_slab(const Cell& cell, Points line_pitch) const;

  std::span<const Cell> cells_;
  RowShape shape_;
  const Edition* edition_;
  std::vector<SetText> texts_;
  RowHeights heights_;
};

}  // namespace caxton
