/// One shape as an SVG element, in few bytes.
#pragma once

#include <string>

#include "graphics/display_list.hpp"

namespace caxton {

/// The attributes of a `path` element, each after a space.
[[nodiscard]] std::string svg_attributes(const Shape& shape);

}  // namespace caxton
