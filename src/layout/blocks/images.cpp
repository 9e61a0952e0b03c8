#include "layout/blocks/images.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/strings.hpp"

namespace caxton {
namespace {

/// The share of a page's height that an image may take with its caption.
constexpr double tallest_image = 0.95;
constexpr double lowest_image_room = 0.3;
constexpr double above_image_caption = 0.6;  // In sizes of its type.
/// A caption of more lines than this is set like other captions, and not centred.
constexpr std::size_t most_centred_lines = 2;

}  // namespace

const Picture* Images::find(const ImageFile& file) {
  if (!file.bytes) return nullptr;
  const auto [entry, is_new] = pictures_.try_emplace(file.bytes.get());
  std::optional<Picture>& known = entry->second;
  if (is_new) {
    if (auto picture = read_picture(world_, *file.bytes)) {
      known = std::move(*picture);
    } else {
      Fault fault = picture.error();
      fault.message =
          fmt::format("the image {} cannot be used: {}", in_quotes(file.name.value), fault.message);
      diagnostics_.add(fault, file.name.span());
    }
  }
  return known ? &*known : nullptr;
}

Points Images::wanted_width(const ImageNode& image, Points column) {
  if (image.width) return image.width->length + image.width->share * column;
  const Picture* picture = find(image.file);
  return picture != nullptr ? std::min(picture->size.width, column) : 0;
}

VBox Images::set(const ImageNode& image, Points width, Size room, Alignment alignment) {
  const Picture* picture = find(image.file);
  if (picture == nullptr) return {};
  const double height_per_width = picture->size.height / picture->size.width;
  const Points set_width = std::min({width, room.width, room.height / height_per_width});
  const SourceText& name = image.file.name;
  const double dpi = std::round(picture->pixels_across * inch / set_width);
  const bool is_shrunk = image.width && image.width->length > set_width + 1;
  const bool is_coarse = picture->pixels_across > 0 && dpi < print_dpi;
  if ((is_shrunk || is_coarse) && noted_.emplace(name.source, name.start).second) {
    if (is_shrunk) {
      diagnostics_.warning(
          Code::Overflow, name.span(),
          fmt::format("there is no room for an image of this width, so it is set at {:.0f}% of it",
                      100 * set_width / width),
          "make it smaller, or choose larger paper");
    }
    if (is_coarse) {
      diagnostics_.note(Code::LowResolution, name.span(),
                        fmt::format("this image has {} dpi at its printed size, and print needs 300", dpi),
                        fmt::format("use one that is {:.0f} pixels wide, or set it no wider than {:.0f}mm",
                                    std::ceil(set_width / inch * print_dpi),
                                    std::max(1.0, std::floor(picture->size.width / millimetre))));
    }
  }
  Group drawing = picture->at_width(set_width);
  drawing.at.x = (room.width - set_width) * (alignment == Alignment::Left    ? 0
                                             : alignment == Alignment::Right ? 1
                                                                             : 0.5);
  drawing.tag = image.tag;
  drawing.alt_text = image.alt_text;
  VBox box{.height = set_width * height_per_width, .items = {std::move(drawing)}, .origin = name.span()};
  if (!image.alt_text.empty()) box.mark(Marker::Kind::Description, image.alt_text);
  return box;
}

Galley set_image(const ImageNode& image, Size room, Images& images, Typography& type) {
  const Paragraph words(labelled(image.label, image.caption, type));
  Measure measure = type.measure(TypeRole::Caption, room.width);
  if (words.count_lines(measure) <= most_centred_lines) measure.alignment = Alignment::Centre;
  Galley caption;
  append(caption, tagged(type.lines(words, TypeRole::Caption, measure), image.caption_tag),
         above_image_caption * type[TypeRole::Caption].size);
  const Points free = tallest_image * room.height - height_of(caption);
  const bool is_whole = free >= lowest_image_room * room.height;
  Galley galley = galley_of(images.set(image, images.wanted_width(image, room.width),
                                       {room.width, is_whole ? free : lowest_image_room * room.height}));
  galley.front().mark(Marker::Kind::Anchor, image.anchor);
  galley.front().keep_with_next = !caption.empty();
  append(galley, std::move(caption));
  if (is_whole) galley = galley_of(stacked(std::move(galley)));
  galley.front().role = is_whole && image.floats ? BoxRole::Float : BoxRole::Pinned;
  return galley;
}

}  // namespace caxton
