#include "screen/screen_image.hpp"

#include "base/strings.hpp"
#include "graphics/picture.hpp"
#include "render/render.hpp"

namespace caxton {
namespace {

Result<Bitmap, Fault> bitmap_from(World& world, const std::string& bytes) {
  constexpr Points longer_side = 1200;  // And pixels, at 72 dpi.
  if (is_bitmap_file(bytes)) return read_bitmap(bytes);
  const auto picture = read_picture(world, bytes);
  if (!picture) return picture.error();
  const double scale = longer_side / std::max(picture->size.width, picture->size.height);
  const Size size{picture->size.width * scale, std::max(picture->size.height * scale, 1.0)};
  auto files = draw({{Page{size, {picture->at_width(size.width)}}}}, {Format::Png, inch});
  if (!files) return files.error();
  return read_bitmap(std::move(files->front()));
}

}  // namespace

std::optional<Bitmap> screen_image(World& world, const ImageFile& file, Diagnostics& diagnostics) {
  auto bitmap = bitmap_from(world, *file.bytes);
  if (bitmap) return std::move(*bitmap);
  Fault fault = bitmap.error();
  fault.message = "the image " + in_quotes(file.name.value) + " cannot be used: " + fault.message;
  diagnostics.add(fault, file.name.span());
  return std::nullopt;
}

}  // namespace caxton
