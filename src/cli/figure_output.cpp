#include "cli/figure_output.hpp"

#include "base/parallel.hpp"
#include "cli/checking.hpp"
#include "cli/drawing.hpp"
#include "cli/output_names.hpp"
#include "content/build/publication.hpp"

namespace caxton {
namespace {

/// Each is a PDF of its own. In the other formats they are pages, which share the work on the men.
Result<std::vector<std::string>, Fault> figure_files(const std::vector<Figure>& figures, Language language,
                                                     const DrawOptions& options) {
  if (options.format != Format::Pdf) {
    Pages all;
    for (const Figure& figure : figures) all.pages.push_back(figure.page);
    return draw(all, options);
  }
  std::vector<std::string> files(figures.size());
  parallel_for(figures.size(), options.jobs, [&](std::size_t index, unsigned) {
    const Page& page = figures[index].page;
    const Pages one{
        {page}, {}, page.title, "", page.description, std::string(keyword_for(language_words, language))};
    files[index] = std::move(draw(one, options)->front());  // Only a font can fail, and a figure has none.
  });
  return files;
}

}  // namespace

std::vector<Parameter> figure_parameters() {
  const std::vector<Parameter> parameters{
      {"--format", "FORMAT", "SVG by default.", Arity::Optional, words_of(format_words)},
      {"--size", "LENGTH", "The outer width of the board: 45mm."},
      {"--view", "SIDE", "Who is at the bottom.", Arity::Optional, words_of(view_words)},
      {"--coordinates", "KIND", "How files and ranks are named.", Arity::Optional,
       words_of(coordinates_words)}};
  return together({parameters, style_parameters(), draw_parameters()});
}

DrawOptions figure_draw_options(const Arguments& arguments) {
  const Format format = OutputNames(arguments).format();
  const bool named = arguments.has("--format") || format_of_path(arguments.text("--output"));
  return draw_options(arguments, named ? format : Format::Svg);
}

void apply_figure_arguments(const Arguments& arguments, std::span<Item> items) {
  const auto size = parse_length(arguments.text("--size"));
  if (arguments.has("--size") && (!size || *size < 10 * millimetre || *size > 2000 * millimetre))
    throw UsageError{"--size takes a length from 10mm to 2000mm, such as 45mm, not " +
                     in_quotes(arguments.text("--size"))};
  const auto view = find_keyword(view_words, arguments.text("--view"));
  const auto coordinates = find_keyword(coordinates_words, arguments.text("--coordinates"));
  for (Item& item : items) {
    if (size) item.size = {*size, item.span};
    if (view) item.view = view;
    if (coordinates) item.coordinates = coordinates;
  }
}

DrawnFigures draw_figures(Examined& examined, const DrawOptions& options) {
  Diagnostics& diagnostics = examined.diagnostics;
  if (diagnostics.has_errors() || !examined.document.style) return {};
  std::vector<Figure> figures =
      set_figures(standalone_figures(examined.document, examined.checked, diagnostics),
                  *examined.document.style, diagnostics);
  if (diagnostics.has_errors()) return {};
  auto files = figure_files(figures, examined.document.language, options);
  if (files) return {std::move(figures), std::move(*files)};
  diagnostics.file_error(files.error().code, examined.name, files.error().message, files.error().help);
  return {};
}

}  // namespace caxton
