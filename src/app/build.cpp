#include "app/build.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/parallel.hpp"
#include "chess/fen.hpp"
#include "compose/move_numbers.hpp"
#include "content/nodes/publication.hpp"
#include "content/nodes/stipulation.hpp"
#include "formats/export/exported_item.hpp"
#include "layout/pages/booklet.hpp"
#include "layout/preflight.hpp"
#include "screen/ebook.hpp"
#include "screen/web_page.hpp"

namespace caxton {
namespace {

void build_for_screen(const CheckedFile& version, const std::string& suffix, const BuildOptions& options,
                      Diagnostics& diagnostics, std::vector<BuiltPages>& built) {
  const Template& style = *version.document.style;
  const Publication publication = publication_of(version.document, version.checked, options.medium);
  const auto write = [&](const Content& content, const std::string& name) {
    if (options.medium == Medium::Web) {
      built.push_back({name, 0, {web_page(content, style, diagnostics)}});
    } else if (auto file = ebook(content, style, options.draw, diagnostics)) {
      built.push_back({name, 0, {std::move(*file)}});
    } else {
      diagnostics.file_error(file.error().code, version.name, file.error().message, file.error().help);
    }
  };
  write(publication.main, suffix);
  if (publication.key) write(*publication.key, suffix + "-answers");
}

void build_version(CheckedFile& version, const std::string& suffix, const BuildOptions& options,
                   Diagnostics& diagnostics, std::vector<BuiltPages>& built) {
  const Document& document = version.document;
  number_moves_as_printed(document, version.checked);
  if (options.medium != Medium::Paper) return build_for_screen(version, suffix, options, diagnostics, built);
  Typeset set = typeset(publication_of(document, version.checked), *document.style, diagnostics);
  // A shop takes the cover as a file of its own.
  if (options.draw.print) std::erase_if(set.pages.pages, [](const Page& page) { return !page.folio; });
  if (options.shop && !set.pages.pages.empty()) {
    pad_for_shop(*options.shop, set.pages);
    if (set.answers) pad_for_shop(*options.shop, *set.answers);
    check_shop_rules(*options.shop, set, *document.style, options.draw.bleed,
                     start_of(document.sources).span(), diagnostics);
  }
  if (diagnostics.has_errors() && !options.force) return;
  if (options.booklet) {
    impose_as_booklet(set.pages);
    if (set.answers) impose_as_booklet(*set.answers);
  }
  const auto render = [&](Pages& pages, const std::string& name) {
    if (options.draw.print || options.booklet) pages.structure.reset();
    if (auto files = draw(pages, options.draw)) {
      built.push_back({name, pages.pages.size(), std::move(*files)});
    } else {
      diagnostics.file_error(files.error().code, version.name, files.error().message, files.error().help);
    }
  };
  render(set.pages, suffix);
  if (set.answers) render(*set.answers, suffix + "-answers");
}

/// Each is a PDF of its own. In the other formats they are pages, which share the work on the pieces.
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

std::vector<BuiltPages> build_pages(CheckedFile& file, const BuildOptions& options,
                                    const CheckOptions& check) {
  std::vector<BuiltPages> built;
  if (!file.document.style || file.document.blocks.empty() ||
      (file.diagnostics.has_errors() && !options.force))
    return built;
  if (!options.versions) {
    build_version(file, "", options, file.diagnostics, built);
    return built;
  }
  for (CheckedFile& version : class_set(file, *options.versions, check))
    build_version(version, "-" + version.document.version_letter, options, file.diagnostics, built);
  return built;
}

BuiltFigures build_figures(CheckedFile& file, const FigureOptions& options) {
  for (Item& item : file.document.items) {
    if (options.size) item.size = {*options.size, item.span};
    if (options.view) item.view = options.view;
    if (options.coordinates) item.coordinates = options.coordinates;
  }
  Diagnostics& diagnostics = file.diagnostics;
  if (diagnostics.has_errors() || !file.document.style) return {};
  number_moves_as_printed(file.document, file.checked);
  std::vector<Figure> figures = set_figures(standalone_figures(file.document, file.checked, diagnostics),
                                            *file.document.style, diagnostics);
  if (diagnostics.has_errors()) return {};
  auto files = figure_files(figures, file.document.language, options.draw);
  if (files) return {std::move(figures), std::move(*files)};
  diagnostics.file_error(files.error().code, file.name, files.error().message, files.error().help);
  return {};
}

std::string manifest_of(const std::vector<Figure>& figures, const Document& document,
                        const std::string& extension) {
  const auto millimetres = [](Points length) { return std::round(length / millimetre * 1000) / 1000; };
  std::string text = R"({"version": 1, "figures": [)";
  for (const Figure& figure : figures) {
    nlohmann::ordered_json entry;
    entry["id"] = document.items[figure.item].id;
    entry["file"] = figure.name + extension;
    entry["kind"] = name_of(document.items[figure.item].kind);
    entry["fen"] = to_fen(figure.position);
    entry["width"] = millimetres(figure.page.size.width);
    entry["height"] = millimetres(figure.page.size.height);
    entry["title"] = figure.title;
    entry["stipulation"] = figure.stipulation;
    entry["moves"] = figure.moves;
    entry["caption"] = figure.caption;
    entry["source"] = figure.source;
    entry["alt"] = figure.page.description;
    text += &figure == figures.data() ? "\n" : ",\n";
    text += entry.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  }
  return text + "\n]}\n";
}

std::string exported_text(const CheckedFile& file, ExportFormat format) {
  const std::string event = plain_text(file.document.title, file.document.language);
  const ContentContext context{
      .document = file.document, .checked = file.checked, .move_style = {Notation::Algebraic}};
  std::string text;
  for (std::size_t index = 0; index < file.document.items.size(); ++index) {
    const Item& item = file.document.items[index];
    const CheckedItem& checked = file.checked.items[index];
    const std::string task = item.kind == ItemKind::Exercise ? task_in_words(item, checked, context) : "";
    text += format == ExportFormat::Epd ? write_epd(item, checked) : write_pgn(item, checked, event, task);
  }
  return text;
}

}  // namespace caxton
