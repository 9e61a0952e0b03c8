/// Samples an SVG gradient over the shape that it paints.
#pragma once

#include "graphics/path.hpp"
#include "graphics/plain_svg.hpp"

namespace caxton {

/// How much of the shape each stop of the gradient colours. The shares add up to 1.
[[nodiscard]] std::vector<double> shares_of_stops(const SvgElement& gradient, const Path& path);

}  // namespace caxton
