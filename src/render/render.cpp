#include "render/render.hpp"

#include "render/cairo/png.hpp"
#include "render/eps/eps.hpp"
#include "render/pdf/pdf.hpp"
#include "render/print_preparation.hpp"
#include "render/svg/svg.hpp"

namespace caxton {
namespace {

Result<std::vector<std::string>, Fault> in_format(const Pages& pages, const DrawOptions& options) {
  switch (options.format) {
    case Format::Svg: return draw_svg(pages);
    case Format::Eps: return draw_eps(pages, options);
    case Format::Png: return draw_png(pages, options);
    case Format::Pdf: break;
  }
  std::vector<std::string> files;
  files.push_back(draw_pdf(pages, options));
  return files;
}

}  // namespace

std::optional<Format> format_of_path(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  return dot == std::string_view::npos ? std::nullopt : find_keyword(format_words, path.substr(dot + 1));
}

Result<std::vector<std::string>, Fault> draw(const Pages& pages, const DrawOptions& options) {
  return options.print ? in_format(prepared_for_print(pages, options.bleed, options.thinnest_rule), options)
                       : in_format(pages, options);
}

}  // namespace caxton
