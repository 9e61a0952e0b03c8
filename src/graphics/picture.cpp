#include "graphics/picture.hpp"

#include <cmath>

#include "graphics/plain_svg.hpp"
#include "graphics/svg_picture.hpp"

namespace caxton {
namespace {

constexpr Points css_pixel = 0.75;
/// The longer side of a drawing: in its own units as shapes, and in pixels as a bitmap.
constexpr double drawing_side = 2000;
constexpr double drawn_pixels = 3600;
constexpr double longest_drawing = 1000;  ///< In its own widths or heights.

Group raster_group(Bitmap bitmap, Size size) {
  return grouped(
      {Raster{std::make_shared<const Bitmap>(std::move(bitmap)), {0, 0, size.width, size.height}}});
}

/// Nothing if shapes would not show it as a browser does.
std::optional<Group> svg_as_shapes(World& world, std::string_view svg, Size size) {
  for (const std::string_view effect :
       {"Gradient", "<filter", "mask", "<pattern", "<image", "opacity:0.", "opacity:.", "opacity: 0.",
        "opacity=\"0.", "opacity=\".", "opacity='", "rgba("}) {
    if (svg.find(effect) != std::string_view::npos) return std::nullopt;
  }
  const auto shapes = read_svg_picture(world, svg, drawing_side);
  if (!shapes) return std::nullopt;
  const double scale = std::max(size.width, size.height) / drawing_side;
  const Point half = Point{size.width, size.height} * (0.5 / scale);
  const Point middle{drawing_side / 2, drawing_side / 2};
  const Rect view = Rect::between(middle - half, middle + half).grown(drawing_side / 100);
  for (const Shape& shape : *shapes) {
    const Rect both = view.with(bounds_of(shape.path));
    if (both.width() > view.width() || both.height() > view.height()) return std::nullopt;
  }
  Group group = grouped({shapes->begin(), shapes->end()}, (half - middle) * scale);
  group.scale = scale;
  return grouped({std::move(group)});
}

Result<Picture, Fault> svg_as_picture(World& world, std::string_view svg) {
  const auto drawing = world.open_svg(svg);
  if (!drawing) return drawing.error();
  const Size stated = (*drawing)->size();
  if (!(stated.width > 0 && stated.height > 0))
    return Fault{Code::BadValue, {}, "it has no size", "give its <svg> element a viewBox"};
  const Size size{stated.width * css_pixel, stated.height * css_pixel};
  const Points longer = std::max(size.width, size.height);
  if (!(longer <= longest_drawing * std::min(size.width, size.height)))
    return Fault{Code::Limit, {}, "it is over 1,000 times as long as it is wide", "check its viewBox"};
  if (auto shapes = svg_as_shapes(world, svg, size)) return Picture{size, std::move(*shapes)};
  const auto pixels_for = [&](Points side) {
    return static_cast<int>(std::ceil(drawn_pixels * side / longer));
  };
  const auto pixels = svg_pixels(**drawing, pixels_for(size.width), pixels_for(size.height));
  if (!pixels) return pixels.error();
  return Picture{size, raster_group(bitmap_of(*pixels, Bitmap::Format::Png), size)};
}

}  // namespace

Group Picture::at_width(Points width) const {
  Group scaled = drawing;
  scaled.scale = width / size.width;
  return scaled;
}

Result<Picture, Fault> read_picture(World& world, std::string file) {
  if (is_bitmap_file(file)) {
    auto bitmap = read_bitmap(std::move(file));
    if (!bitmap) return bitmap.error();
    const int across = bitmap->width;
    const Size size{across * inch / print_dpi, bitmap->height * inch / print_dpi};
    return Picture{size, raster_group(std::move(*bitmap), size), across};
  }
  if (file.find("<svg") != std::string::npos) return svg_as_picture(world, file);
  return Fault{Code::BadValue, {}, "it is not a PNG, JPEG or SVG file", "save it in one of these formats"};
}

}  // namespace caxton
