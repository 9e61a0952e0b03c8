/// A user's SVG drawing as shapes.
#pragma once

#include "base/world.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

/// Fitted into a square of this side, with its top left corner at the origin. Shapes have flat inks: a
/// gradient becomes its mean colour, and what is partly transparent is mixed with what it is likely to
/// cover. Filters are left out. It reads no other file. A drawing that needs a bitmap, a mask or a clipping
/// path is refused.
Result<std::vector<Shape>, Fault> read_svg_picture(World& world, std::string_view svg, double side);

}  // namespace caxton
