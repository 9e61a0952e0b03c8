/// An author's image, of any format, as display items.
#pragma once

#include "base/world.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

struct Picture {
  Size size;  ///< A bitmap's at `print_dpi`, and a drawing's own.
  Group drawing;
  int pixels_across = 0;  ///< 0 for a drawing, which is sharp at any size.

  /// With its top left corner at the origin.
  [[nodiscard]] Group at_width(Points width) const;
};

/// The resolution that print shops ask for.
inline constexpr double print_dpi = 300;

/// PNG, JPEG or SVG, told by its bytes. A drawing of flat colours stays shapes; one with gradients,
/// transparency, filters, clipping or bitmaps becomes a large bitmap.
Result<Picture, Fault> read_picture(World& world, std::string file);

}  // namespace caxton
