/// Samples an SVG gradient over the shape that it paints.
#pragma once

#include "display/path.hpp"
#include "display/plain_svg.hpp"

namespace caxton {

/// How much of the shape each stop of the gradient colours. The shares add up to 1.
[[nodiscard]] std::vector<double> shares_of_stops(const SvgElement& gradient, const Path& path);

}  // namespace caxton
