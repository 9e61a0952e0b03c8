#include "render/cairo/png.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "graphics/shared_library.hpp"
#include "render/big_endian.hpp"
#include "render/cairo/raster.hpp"
#include "render/dates.hpp"
#include "render/deflater.hpp"

namespace caxton {
namespace {

constexpr double most_megapixels = 200;

double pixels_in(Points length, double dpi) { return std::max(1.0, std::round(length / inch * dpi)); }

std::optional<Fault> raster_excess(Size size, double dpi) {
  const double width = pixels_in(size.width, dpi);
  const double height = pixels_in(size.height, dpi);
  const double for_area = std::sqrt(most_megapixels * 1e6 / (width * height));
  const double for_width = widest_raster / width;
  if (for_area >= 1 && for_width >= 1) return std::nullopt;
  const std::string limit = for_area < 1 ? fmt::format("{} megapixels", most_megapixels)
                                         : fmt::format("{} pixels in width", widest_raster);
  return Fault{
      Code::Limit,
      {},
      fmt::format("a picture of {:.0f} by {:.0f} pixels is past the limit of {}", width, height, limit),
      fmt::format("use --dpi {:.0f} or less, or PDF or SVG, which are sharp at any size",
                  std::floor(dpi * std::min(for_area, for_width) * 0.999))};
}

bool has_colour(const std::vector<DisplayItem>& items) {
  const auto coloured = [](Ink ink) { return ink.red != ink.green || ink.green != ink.blue; };
  return std::ranges::any_of(items, [&](const DisplayItem& item) {
    if (const auto* shape = std::get_if<Shape>(&item))
      return (shape->fill && coloured(*shape->fill)) || (shape->stroke && coloured(shape->stroke->ink));
    if (const auto* run = std::get_if<GlyphRun>(&item)) return coloured(run->ink);
    if (const auto* stamp = std::get_if<Stamp>(&item)) return has_colour(stamp->symbol->items);
    const auto* group = std::get_if<Group>(&item);
    return group != nullptr && has_colour(*group->items);
  });
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string covered = std::string(type).append(data);
  return big_endian(data.size(), 4) + covered + big_endian(crc_of(covered), 4);
}

/// In UTF-8, not compressed, with no language.
std::string png_text(std::string_view keyword, std::string_view text) {
  return text.empty() ? "" : png_chunk("iTXt", std::string(keyword) + std::string(5, '\0') + printable(text));
}

/// Rows are not filtered: line art has few shades, and packs best as it is.
std::string packed_pixels(const Page& page, RasterSize size, bool colour, FontShelf& fonts) {
  Deflater deflater(5);
  std::string bytes(1 + static_cast<std::size_t>(size.width) * (colour ? 3 : 1), '\0');
  rasterise(page, size, fonts, [&](std::span<const std::uint32_t> row) {
    char* next = &bytes[1];
    for (const std::uint32_t pixel : row) {
      if (colour) {
        *next++ = static_cast<char>(pixel >> 16);
        *next++ = static_cast<char>(pixel >> 8);
      }
      *next++ = static_cast<char>(pixel);
    }
    deflater.add(bytes);
  });
  return deflater.finish();
}

std::string png_file(const Page& page, std::string_view title, const DrawOptions& options, FontShelf& fonts) {
  const RasterSize size{static_cast<int>(pixels_in(page.size.width, options.dpi)),
                        static_cast<int>(pixels_in(page.size.height, options.dpi))};
  const bool colour = has_colour(page.items);
  const std::string pixels_a_metre = big_endian(std::lround(options.dpi / inch * millimetre * 1000), 4);
  std::string file = "\x89PNG\r\n\x1a\n";
  file += png_chunk("IHDR", big_endian(size.width, 4) + big_endian(size.height, 4) +
                                std::string{8, colour ? '\2' : '\0', 0, 0, 0});
  file += png_chunk("pHYs", pixels_a_metre + pixels_a_metre + '\1');
  file += png_text("Title", title) + png_text("Description", page.description);
  if (options.created) file += png_text("Creation Time", date_text(*options.created, "%Y-%m-%dT%H:%M:%SZ"));
  return file + png_chunk("IDAT", packed_pixels(page, size, colour, fonts)) + png_chunk("IEND", "");
}

}  // namespace

Result<std::vector<std::string>, Fault> draw_png(const Pages& pages, const DrawOptions& options) {
  for (const Page& page : pages.pages) {
    if (auto fault = raster_excess(page.size, options.dpi)) return *fault;
  }
  if (auto fault = cairo_library().absence("PNG output")) return *fault;
  std::vector<std::string> files(pages.pages.size());
  const auto jobs =
      static_cast<unsigned>(std::max<std::size_t>(1, std::min<std::size_t>(options.jobs, files.size())));
  std::vector<FontShelf> shelves(jobs);
  parallel_for(files.size(), jobs, [&](std::size_t index, unsigned worker) {
    const Page& page = pages.pages[index];
    files[index] = png_file(page, page.title.empty() ? pages.title : page.title, options, shelves[worker]);
  });
  return files;
}

}  // namespace caxton
