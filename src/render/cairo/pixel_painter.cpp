#include "render/cairo/pixel_painter.hpp"

#include <cairo.h>

#include <cmath>
#include <utility>

#include "base/handle.hpp"
#include "base/overloaded.hpp"

namespace caxton {
namespace {

/// A copied symbol stands at most half a step from its true place. Letters and hatching must stay in line
/// with their neighbours. A piece, which has several shapes, stands alone and takes longer to draw.
constexpr double fine_steps_in_inch = 600;
constexpr double coarse_steps_in_inch = 300;
/// A larger symbol is a board, on which marks must fit exactly, or else is seldom repeated.
constexpr Points largest_sprite = 0.75 * inch;
constexpr double widest_sprite = 1500;  // In pixels.
constexpr double most_sprite_pixels = 1 << 23;

void use_ink(cairo_t* context, Ink ink) {
  cairo_set_source_rgb(context, ink.red / 255.0, ink.green / 255.0, ink.blue / 255.0);
}

void stroke_path(cairo_t* context, const Stroke& pen, double scale) {
  std::vector<double> dashes = pen.dashes;
  for (double& dash : dashes) dash *= scale;
  use_ink(context, pen.ink);
  cairo_set_miter_limit(context, mitre_limit);
  cairo_set_line_width(context, pen.width * scale);
  cairo_set_line_cap(context, pen.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(context, pen.round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
  cairo_set_dash(context, dashes.data(), static_cast<int>(dashes.size()), 0);
  cairo_stroke(context);
}

void paint_shape(cairo_t* context, const Shape& shape, PagePlacement place) {
  without_quadratics(Path().append(shape.path, place.origin, place.scale))
      .for_each([&](Path::Verb verb, const Point* at) {
        if (verb == Path::Verb::Move) cairo_move_to(context, at->x, at->y);
        if (verb == Path::Verb::Line) cairo_line_to(context, at->x, at->y);
        if (verb == Path::Verb::Curve)
          cairo_curve_to(context, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
        if (verb == Path::Verb::Close) cairo_close_path(context);
      });
  if (shape.fill) {
    use_ink(context, *shape.fill);
    cairo_set_fill_rule(context, shape.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    cairo_fill_preserve(context);
  }
  if (shape.stroke) stroke_path(context, *shape.stroke, std::abs(place.scale));
  cairo_new_path(context);
}

}  // namespace

void PixelPainter::paint(const Page& page, cairo_t* context) {
  if (std::exchange(page_, &page) != &page) images_.clear();
  context_ = context;
  cairo_clip_extents(context, &clip_.left, &clip_.top, &clip_.right, &clip_.bottom);
  // A copied symbol may reach a little past its true place.
  clip_ = clip_.grown(inch / coarse_steps_in_inch);
  use_ink(context, white_ink);
  cairo_paint(context);
  add(page.items, {});
}

void PixelPainter::add(const std::vector<DisplayItem>& items, PagePlacement place) {
  const Overloaded add_item{
      [&](const Shape& shape) {
        const Points pen = shape.stroke ? shape.stroke->width * mitre_limit / 2 : 0;
        if (shows(place.of(bounds_of(shape.path).grown(pen)))) paint_shape(context_, shape, place);
      },
      [&](const Group& group) { add(*group.items, place.inside(group.at, signed_scale(group))); },
      [](const Anchor&) {}, [](const Link&) {}, [&](const auto& other) { add(other, place); }};
  for (const DisplayItem& item : items) std::visit(add_item, item);
}

void PixelPainter::add(const Stamp& stamp, PagePlacement place) {
  const PagePlacement inner = place.inside(stamp.at, stamp.scale);
  if (shows(inner.of(stamp.symbol->bounds)) && !copy_sprite(*stamp.symbol, inner))
    add(stamp.symbol->items, inner);
}

void PixelPainter::add(const GlyphRun& run, PagePlacement place) {
  constexpr double tallest_glyph = 3;  // In sizes of its type, from the baseline.
  const auto is_near = [&](const Glyph& glyph) {
    return shows(place.of(Rect::between(glyph.at(), glyph.at()).grown(tallest_glyph * run.size)));
  };
  if (std::ranges::none_of(run.glyphs, is_near)) return;
  const Group group = fonts_.outlined(run);
  add(*group.items, place.inside(group.at, group.scale));
}

void PixelPainter::add(const Raster& raster, PagePlacement place) {
  const Rect area = place.of(raster.area);
  if (!shows(area)) return;
  CairoSurface& image = images_[raster.bitmap.get()];
  if (!image) image = surface_of(*raster.bitmap);
  paint_surface(context_, image, area);
}

/// Only a symbol of shapes alone is copied, so that no error of place adds to another.
bool PixelPainter::copy_sprite(const Symbol& symbol, PagePlacement place) {
  cairo_matrix_t matrix;
  cairo_get_matrix(context_, &matrix);
  const Point scale = Point{matrix.xx, matrix.yy} * place.scale;
  const auto is_shape = [](const DisplayItem& item) { return std::holds_alternative<Shape>(item); };
  const Points side = std::max(symbol.bounds.width(), symbol.bounds.height()) * std::abs(place.scale);
  if (side > largest_sprite || side * matrix.xx > widest_sprite ||
      !std::ranges::all_of(symbol.items, is_shape))
    return false;
  const double places =
      std::ceil((symbol.items.size() > 1 ? coarse_steps_in_inch : fine_steps_in_inch) / dpi_);
  const auto snapped = [&](double length, double factor, double offset) {
    const double steps = std::round(length * factor * places);
    const double pixel = std::floor(steps / places);
    return std::pair(pixel + offset, (steps - pixel * places) / places);
  };
  const auto [left, across] = snapped(place.origin.x, matrix.xx, matrix.x0);
  const auto [top, down] = snapped(place.origin.y, matrix.yy, matrix.y0);
  const Sprite& sprite = sprite_of({&symbol, scale.x, scale.y, across, down});
  cairo_identity_matrix(context_);
  cairo_set_source_surface(context_, sprite.surface.get(), left + sprite.corner.x, top + sprite.corner.y);
  cairo_paint(context_);
  cairo_set_matrix(context_, &matrix);
  return true;
}

const PixelPainter::Sprite& PixelPainter::sprite_of(const SpriteKey& key) {
  if (const auto known = sprites_.find(key); known != sprites_.end()) return known->second;
  if (sprite_pixels_ > most_sprite_pixels) {
    sprites_.clear();
    sprite_pixels_ = 0;
  }
  const auto& [symbol, wide, high, across, down] = key;
  const Rect& bounds = symbol->bounds;
  const Rect area = Rect::between({bounds.left * wide + across, bounds.top * high + down},
                                  {bounds.right * wide + across, bounds.bottom * high + down});
  const Point corner{std::floor(area.left), std::floor(area.top)};
  const Size size{std::ceil(area.right) - corner.x, std::ceil(area.bottom) - corner.y};
  sprite_pixels_ += size.width * size.height;
  Sprite sprite{transparent_surface(static_cast<int>(size.width), static_cast<int>(size.height)), corner};
  const Handle<cairo_t, cairo_destroy> context(cairo_create(sprite.surface.get()));
  cairo_translate(context.get(), across - corner.x, down - corner.y);
  cairo_scale(context.get(), wide, high);
  for (const DisplayItem& item : symbol->items) paint_shape(context.get(), std::get<Shape>(item), {});
  return sprites_.emplace(key, std::move(sprite)).first->second;
}

}  // namespace caxton
