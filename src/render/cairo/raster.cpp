#include "render/cairo/raster.hpp"

#include <cairo.h>

#include "base/handle.hpp"
#include "graphics/shared_library.hpp"
#include "render/placement.hpp"

namespace caxton {
namespace {

void release_context(cairo_t* context) { CAXTON_CAIRO(destroy)(context); }

/// Some rows of the raster.
class Band {
 public:
  Band(std::span<std::uint32_t> pixels, int width, Point pixels_a_point, int first_row, FontShelf& fonts)
      : fonts_(fonts) {
    const int rows = static_cast<int>(pixels.size()) / width;
    cairo_surface_t* surface = CAXTON_CAIRO(image_surface_create_for_data)(
        reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_RGB24, width, rows, width * 4);
    context_.reset(CAXTON_CAIRO(create)(surface));
    CAXTON_CAIRO(surface_destroy)(surface);
    CAXTON_CAIRO(translate)(context_.get(), 0, -first_row);
    CAXTON_CAIRO(scale)(context_.get(), pixels_a_point.x, pixels_a_point.y);
    CAXTON_CAIRO(set_miter_limit)(context_.get(), mitre_limit);
    top_ = first_row / pixels_a_point.y;
    bottom_ = (first_row + rows) / pixels_a_point.y;
  }

  void add(const std::vector<DisplayItem>& items, PagePlacement place) {
    for (const DisplayItem& item : items) {
      if (const auto* shape = std::get_if<Shape>(&item)) paint(*shape, place);
      if (const auto* stamp = std::get_if<Stamp>(&item)) add(*stamp, place);
      if (const auto* group = std::get_if<Group>(&item)) add(*group, place);
      if (const auto* run = std::get_if<GlyphRun>(&item)) add(fonts_.outlined(*run), place);
    }
  }

 private:
  void add(const Group& group, PagePlacement place) {
    add(*group.items, place.inside(group.at, signed_scale(group)));
  }

  void add(const Stamp& stamp, PagePlacement place) {
    const PagePlacement inner = place.inside(stamp.at, stamp.scale);
    const Rect bounds = inner.of(stamp.symbol->bounds);
    if (bounds.bottom >= top_ && bounds.top <= bottom_) add(stamp.symbol->items, inner);
  }

  void paint(const Shape& shape, PagePlacement place) {
    cairo_t* context = context_.get();
    trace(without_quadratics(Path().append(shape.path, place.origin, place.scale)));
    if (shape.fill) {
      use(*shape.fill);
      CAXTON_CAIRO(set_fill_rule)
      (context, shape.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
      CAXTON_CAIRO(fill_preserve)(context);
    }
    if (shape.stroke) stroke(*shape.stroke, std::abs(place.scale));
    CAXTON_CAIRO(new_path)(context);
  }

  void stroke(const Stroke& pen, double scale) {
    cairo_t* context = context_.get();
    std::vector<double> dashes = pen.dashes;
    for (double& dash : dashes) dash *= scale;
    use(pen.ink);
    CAXTON_CAIRO(set_line_width)(context, pen.width * scale);
    CAXTON_CAIRO(set_line_cap)(context, pen.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    CAXTON_CAIRO(set_line_join)(context, pen.round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    CAXTON_CAIRO(set_dash)(context, dashes.data(), static_cast<int>(dashes.size()), 0);
    CAXTON_CAIRO(stroke)(context);
  }

  void trace(const Path& path) {
    cairo_t* context = context_.get();
    path.for_each([&](Path::Verb verb, const Point* at) {
      if (verb == Path::Verb::Move) CAXTON_CAIRO(move_to)(context, at->x, at->y);
      if (verb == Path::Verb::Line) CAXTON_CAIRO(line_to)(context, at->x, at->y);
      if (verb == Path::Verb::Curve)
        CAXTON_CAIRO(curve_to)(context, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
      if (verb == Path::Verb::Close) CAXTON_CAIRO(close_path)(context);
    });
  }

  void use(Ink ink) {
    CAXTON_CAIRO(set_source_rgb)(context_.get(), ink.red / 255.0, ink.green / 255.0, ink.blue / 255.0);
  }

  FontShelf& fonts_;
  Handle<cairo_t, release_context> context_;
  Points top_ = 0;
  Points bottom_ = 0;
};

}  // namespace

void rasterise(const Page& page, RasterSize size, FontShelf& fonts,
               const std::function<void(std::span<const std::uint32_t>)>& take_row) {
  constexpr int band_pixels = 1 << 22;
  const int band_rows = std::min(band_pixels / size.width, widest_raster);
  const auto width = static_cast<std::size_t>(size.width);
  const Point pixels_a_point{size.width / page.size.width, size.height / page.size.height};
  std::vector<std::uint32_t> pixels;
  for (int first = 0; first < size.height; first += band_rows) {
    pixels.assign(width * static_cast<std::size_t>(std::min(band_rows, size.height - first)), 0xFFFFFFFF);
    Band(pixels, size.width, pixels_a_point, first, fonts).add(page.items, {});
    for (std::size_t start = 0; start < pixels.size(); start += width) take_row({&pixels[start], width});
  }
}

}  // namespace caxton
