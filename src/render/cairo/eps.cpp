#include <cairo-ps.h>

#include <cmath>

#include "base/handle.hpp"
#include "base/unicode.hpp"
#include "render/cairo/cairo.hpp"
#include "render/numbers.hpp"

namespace caxton {
namespace {

/// A header comment is one short line of ASCII.
std::string eps_comment_text(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::string plain;
  for (std::size_t at = 0; at < text.size() && plain.size() < longest;) {
    const char32_t character = next_character(text, at);
    if (character == '(' || character == ')' || character == '\\') plain += '\\';
    plain += character < ' ' ? ' ' : character > '~' ? '?' : static_cast<char>(character);
  }
  return "(" + plain + ")";
}

cairo_status_t append_bytes(void* file, const unsigned char* data, unsigned size) {
  static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(data), size);
  return CAIRO_STATUS_SUCCESS;
}

std::string eps_file(const Page& page, std::string_view title, OutlineCache& fonts) {
  // A bounding box is in whole points, and the page stands in its lower left corner.
  const Size box{std::ceil(page.size.width - 0.001), std::ceil(page.size.height - 0.001)};
  std::string file;
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(
      cairo_ps_surface_create_for_stream(append_bytes, &file, box.width, box.height));
  cairo_ps_surface_set_eps(surface.get(), 1);
  cairo_ps_surface_restrict_to_level(surface.get(), CAIRO_PS_LEVEL_2);
  const auto comment = [&](const std::string& line) {
    cairo_ps_surface_dsc_comment(surface.get(), line.c_str());
  };
  if (!title.empty()) comment("%%Title: " + eps_comment_text(title));
  comment("%%HiResBoundingBox: " + numbers_text<3>({0, 0, page.size.width, page.size.height}));
  const Handle<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
  cairo_translate(context.get(), 0, box.height - page.size.height);
  paint_page(page, fonts, context.get());
  cairo_surface_finish(surface.get());
  return file;
}

/// Cairo writes the time of day, and ignores `SOURCE_DATE_EPOCH`.
void replace_date(std::string& file, std::optional<std::int64_t> created) {
  const std::size_t at = file.find("%%CreationDate:");
  if (at == std::string::npos) return;
  file.replace(at, file.find('\n', at) + 1 - at,
               created ? "%%CreationDate: " + date_text(*created, "%Y-%m-%dT%H:%M:%SZ") + "\n" : "");
}

}  // namespace

std::vector<std::string> draw_eps(const Pages& pages, const DrawOptions& options) {
  OutlineCache fonts;
  std::vector<std::string> files;
  for (const Page& page : pages.pages) {
    files.push_back(eps_file(page, page.title.empty() ? pages.title : page.title, fonts));
    replace_date(files.back(), options.created);
  }
  return files;
}

}  // namespace caxton
