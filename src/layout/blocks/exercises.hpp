/// Exercises as cells of a quiz page or a problem page.
#pragma once

#include "layout/grid/cell.hpp"

namespace caxton {

[[nodiscard]] std::vector<Cell> exercise_cells(ItemRange exercises, const Edition& edition);

}  // namespace caxton
