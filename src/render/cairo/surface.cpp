#include "render/cairo/surface.hpp"

#include <cairo.h>

namespace caxton {
namespace {

CairoSurface blank_surface(cairo_format_t format, int width, int height) {
  CairoSurface surface(cairo_image_surface_create(format, width, height), cairo_surface_destroy);
  if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
  return surface;
}

}  // namespace

CairoSurface transparent_surface(int width, int height) {
  return blank_surface(CAIRO_FORMAT_ARGB32, width, height);
}

CairoSurface surface_of(const Bitmap& bitmap) {
  const Pixels pixels = pixels_of(bitmap);
  CairoSurface image = blank_surface(CAIRO_FORMAT_RGB24, pixels.width, pixels.height);
  auto* target = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.get()));
  for (std::size_t index = 0; index < pixels.count(); ++index) {
    const Ink ink = pixels.at(index);
    target[index] = static_cast<std::uint32_t>(ink.red << 16 | ink.green << 8 | ink.blue);
  }
  cairo_surface_mark_dirty(image.get());
  return image;
}

void paint_surface(cairo_t* context, const CairoSurface& image, Rect area) {
  const int width = cairo_image_surface_get_width(image.get());
  const int height = cairo_image_surface_get_height(image.get());
  cairo_save(context);
  cairo_translate(context, area.left, area.top);
  cairo_scale(context, area.width() / width, area.height() / height);
  cairo_set_source_surface(context, image.get(), 0, 0);
  cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
  cairo_rectangle(context, 0, 0, width, height);
  cairo_fill(context);
  cairo_restore(context);
}

}  // namespace caxton
