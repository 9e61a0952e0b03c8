#include "render/cairo/png.hpp"

#include <cairo.h>
#include <fmt/format.h>

#include <atomic>
#include <cmath>

#include "base/handle.hpp"
#include "base/overloaded.hpp"
#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "render/cairo/pixel_painter.hpp"
#include "render/numbers.hpp"
#include "render/packing.hpp"

namespace caxton {
namespace {

constexpr double most_megapixels = 200;
constexpr int widest_raster = 32'767;  ///< Cairo's limit.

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
  const Overloaded test{[&](const Shape& shape) {
                          return (shape.fill && coloured(*shape.fill)) ||
                                 (shape.stroke && coloured(shape.stroke->ink));
                        },
                        [&](const GlyphRun& run) { return coloured(run.ink); },
                        [](const Stamp& stamp) { return has_colour(stamp.symbol->items); },
                        [](const Group& group) { return has_colour(*group.items); },
                        [](const Raster& raster) { return !raster.bitmap->is_grey; },
                        [](const Anchor&) { return false; },
                        [](const Link&) { return false; }};
  return std::ranges::any_of(items, [&](const DisplayItem& item) { return std::visit(test, item); });
}

/// With its highest byte first.
std::string png_number(std::size_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
          static_cast<char>(value)};
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  return png_number(data.size()) + body + png_number(crc_of(body));
}

std::string text_chunk(std::string keyword, std::string_view text) {
  // The zeros end the keyword, and say that the text is not packed and has no language.
  return text.empty() ? "" : png_chunk("iTXt", keyword.append(5, '\0') + printable(text));
}

/// How the pixels of a row are stored.
struct RowFormat {
  int width = 0;
  bool has_colour = false;
  bool few_shades = false;

  [[nodiscard]] int depth() const { return few_shades && !has_colour ? 4 : 8; }
  /// With the byte that names its filter. Line art has few shades, and packs best with none.
  [[nodiscard]] std::size_t size() const { return 1 + (width * (has_colour ? 3 : 1) * depth() + 7) / 8; }

  /// Pixels are 0xXXRRGGBB, and up to 31 past the row's end are read and written. The blocks of a fixed size
  /// let the compiler use vector instructions.
  void store(const std::uint32_t* __restrict pixels, std::uint8_t* __restrict row) const {
    constexpr int block = 32;
    std::uint8_t* const last = row + size() - 1;
    *row++ = 0;
    for (int left = width; left > 0; left -= block, pixels += block) {
      if (has_colour) {
        for (int index = 0; index < block; ++index) {
          const std::uint32_t pixel = pixels[index];
          const std::uint32_t shown = few_shades ? (pixel & 0xF0F0F0) | (pixel & 0xF0F0F0) >> 4 : pixel;
          for (const int shift : {16, 8, 0}) *row++ = static_cast<std::uint8_t>(shown >> shift);
        }
      } else if (few_shades) {
        for (std::size_t index = 0; index < block / 2; ++index)
          row[index] =
              static_cast<std::uint8_t>((pixels[2 * index] & 0xF0) | (pixels[2 * index + 1] & 0xF0) >> 4);
        row += block / 2;
      } else {
        for (int index = 0; index < block; ++index) row[index] = static_cast<std::uint8_t>(pixels[index]);
        row += block;
      }
    }
    if (depth() == 4 && width % 2 == 1) *last &= 0xF0;
  }
};

/// libpng packs with zlib, which takes most of the time, and Cairo's own encoder records no resolution.
class PngWriter {
 public:
  explicit PngWriter(const DrawOptions& options) : options_(options), painter_(options.dpi) {}

  std::string file_of(const Page& page, std::string_view title) {
    const RowFormat format{static_cast<int>(pixels_in(page.size.width, options_.dpi)), has_colour(page.items),
                           options_.few_shades};
    const auto height = static_cast<int>(pixels_in(page.size.height, options_.dpi));
    const std::string pixels_a_metre = png_number(std::lround(options_.dpi / inch * millimetre * 1000));
    const std::string kind{static_cast<char>(format.depth()), format.has_colour ? '\2' : '\0', 0, 0, 0};
    std::string file = "\x89PNG\r\n\x1A\n" +
                       png_chunk("IHDR", png_number(format.width) + png_number(height) + kind) +
                       png_chunk("pHYs", pixels_a_metre + pixels_a_metre + '\1') +
                       text_chunk("Title", title) + text_chunk("Description", page.description);
    if (options_.created)
      file += text_chunk("Creation Time", date_text(*options_.created, "%Y-%m-%dT%H:%M:%SZ"));
    return file + png_chunk("IDAT", packer_.zlib(rows_of(page, format, height))) + png_chunk("IEND", "");
  }

 private:
  /// It is drawn a band at a time, which stays in the processor's cache.
  std::string_view rows_of(const Page& page, RowFormat format, int height) {
    constexpr int band_pixels = 1 << 18;
    constexpr std::size_t spare = 96;
    const int width = format.width;
    const int band_rows = std::min({band_pixels / width, widest_raster, height});
    band_.resize(static_cast<std::size_t>(width) * band_rows + spare);
    rows_.resize(format.size() * height + spare);
    const Handle<cairo_surface_t, cairo_surface_destroy> band(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(band_.data()), CAIRO_FORMAT_RGB24, width, band_rows, width * 4));
    for (int first = 0; first < height; first += band_rows) {
      const Handle<cairo_t, cairo_destroy> context(cairo_create(band.get()));
      cairo_translate(context.get(), 0, -first);
      cairo_scale(context.get(), width / page.size.width, height / page.size.height);
      painter_.paint(page, context.get());
      cairo_surface_flush(band.get());
      for (int row = 0; row < std::min(band_rows, height - first); ++row)
        format.store(&band_[row * width], &rows_[(first + row) * format.size()]);
    }
    return {reinterpret_cast<const char*>(rows_.data()), format.size() * height};
  }

  const DrawOptions& options_;
  PixelPainter painter_;
  Packer packer_{2};  // Level 6 takes twice as long for a tenth less.
  std::vector<std::uint32_t> band_;
  std::vector<std::uint8_t> rows_;
};

}  // namespace

Result<std::vector<std::string>, Fault> draw_png(const Pages& pages, const DrawOptions& options) {
  // Each job holds all the rows of its page, so posters take turns.
  constexpr double most_pixels_at_once = 100e6;
  double jobs = std::min<double>(options.jobs, static_cast<double>(pages.pages.size()));
  for (const Page& page : pages.pages) {
    if (auto fault = raster_excess(page.size, options.dpi)) return *fault;
    jobs = std::min(jobs, most_pixels_at_once / pixels_in(page.size.width, options.dpi) /
                              pixels_in(page.size.height, options.dpi));
  }
  std::vector<std::string> files(pages.pages.size());
  std::vector<std::optional<PngWriter>> writers(std::max(1U, static_cast<unsigned>(jobs)));
  std::atomic<std::size_t> done = 0;
  parallel_for(files.size(), static_cast<unsigned>(writers.size()), [&](std::size_t index, unsigned worker) {
    const Page& page = pages.pages[index];
    PngWriter& writer = writers[worker] ? *writers[worker] : writers[worker].emplace(options);
    files[index] = writer.file_of(page, page.title.empty() ? pages.title : page.title);
    if (options.on_page) options.on_page(++done, files.size());
  });
  return files;
}

}  // namespace caxton
