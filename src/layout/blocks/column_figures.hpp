/// Diagrams within a column of running text.
#pragma once

#include "layout/grid/row.hpp"

namespace caxton {

/// Whether a column holds them: in one row, or one under the other if they are no more than a pair.
[[nodiscard]] bool fit_in_column(std::span<const Cell> cells, Points width, const LayoutContext& context);
[[nodiscard]] Galley set_in_column(std::span<const Cell> cells, Points width, const LayoutContext& context);

}  // namespace caxton
