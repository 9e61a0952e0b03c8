/// Diagrams that teach: figures, and the A and B of an example.
#pragma once

#include "layout/grid/cell.hpp"

namespace caxton {

/// One cell for each figure, and two for each example.
[[nodiscard]] std::vector<Cell> figure_cells(const ItemBlock& block, const Edition& edition);

}  // namespace caxton
