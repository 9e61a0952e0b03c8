/// Pixels as Cairo holds them.
#pragma once

#include <memory>

#include "graphics/bitmap.hpp"
#include "graphics/path.hpp"

struct _cairo;
struct _cairo_surface;

namespace caxton {

using CairoSurface = std::shared_ptr<_cairo_surface>;

[[nodiscard]] CairoSurface transparent_surface(int width, int height);
/// The bitmap as a surface that can be painted from.
[[nodiscard]] CairoSurface surface_of(const Bitmap& bitmap);
/// Stretches `image` over the area.
void paint_surface(_cairo* context, const CairoSurface& image, Rect area);

}  // namespace caxton
