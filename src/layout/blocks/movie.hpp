/// A game as a run of captioned diagrams.
#pragma once

#include "layout/grid/grid.hpp"

namespace caxton {

/// A movie's frames, with its players on the plate.
[[nodiscard]] GridMatter movie_matter(std::size_t item, const Edition& edition);

}  // namespace caxton
