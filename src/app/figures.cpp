#include "app/figures.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "app/option_text.hpp"
#include "base/files.hpp"
#include "base/parallel.hpp"
#include "chess/fen.hpp"
#include "compose/move_numbers.hpp"
#include "content/nodes/publication.hpp"
#include "read/yaml/template/template_reader.hpp"

namespace caxton {
namespace {

constexpr OutputFormat usual_figure_format{Format::Svg};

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

struct BuiltFigures {
  std::vector<Figure> figures;
  std::vector<std::string> files;  ///< The bytes of each.
};

/// Empty if the file has errors, or gets some.
BuiltFigures build_figures(World& world, CheckedFile& file, const FigureOptions& options,
                           const DrawOptions& draw) {
  for (Item& item : file.document.items) {
    if (options.size) item.size = {*options.size, item.span};
    if (options.view) item.view = options.view;
    if (options.coordinates) item.coordinates = options.coordinates;
  }
  Diagnostics& diagnostics = file.diagnostics;
  if (diagnostics.has_errors() || !file.document.style) return {};
  world.progress(Stage::Setting, 0, 0);
  number_moves_as_printed(file.document, file.checked);
  std::vector<Figure> figures = set_figures(
      world, standalone_figures(file.document, file.checked, diagnostics), *file.document.style, diagnostics);
  if (diagnostics.has_errors()) return {};
  auto files = figure_files(figures, file.document.language, draw);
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
    entry["kind"] = name_of(document.items[figure.item].kind());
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

Item item_of(World& world, const DiagramOptions& diagram, Sources& texts, Diagnostics& diagnostics) {
  constexpr std::size_t longest_fen = 1 << 16;
  Item item{.details = details_for(ItemKind::Figure), .id = "diagram", .number = 1};
  item.fen = option_text(texts, "FEN", diagram.fen.value_or(""));
  if (diagram.fen == standard_stream) {
    const auto line = read_file(world, item.fen.value, longest_fen);
    if (!line) throw fatal_file_error(line.error().path, line.error().reason);
    item.fen = option_text(texts, shown_name(item.fen.value), trimmed(*line));
  }
  if (diagram.fen && trimmed(item.fen.value).empty())
    throw usage_error("the FEN is empty; leave it out for the start of a game");
  item.span = item.fen.span();
  item.moves = option_text(texts, "--moves", diagram.moves);
  item.legal = !diagram.any_position;
  for (const std::string& mark : diagram.marks) item.marks.emplace_back(option_text(texts, "--mark", mark));
  if (diagram.crop) {
    const SourceText corners = option_text(texts, "--crop", *diagram.crop);
    if (const auto crop = parse_crop(corners.value)) {
      item.crop = *crop;
    } else {
      diagnostics.add(crop.error(), corners);
    }
  }
  if (diagram.to_move)
    item.to_move = {*diagram.to_move,
                    option_text(texts, "--to-move", lower_case(name_of(*diagram.to_move))).span()};
  return item;
}

}  // namespace

DrawnFigures draw_figures(World& world, const LoadOptions& load, const FigureOptions& options) {
  const std::string& folder = options.output;
  const auto in_folder = [&](const std::string& name) {
    return (std::filesystem::path(folder) / name).string();
  };
  if (folder == standard_stream || (format_of_path(options.output) && !world.status(folder).is_folder()))
    throw usage_error("-o takes a folder, since each diagram is a file; --format chooses their format");
  refuse_other_format(world, folder, OutputKind::Pages, "name a folder, and choose the format with --format");
  if (world.status(load.paths.at(0)).is_folder())
    throw usage_error(in_quotes(load.paths[0]) + " is a folder; name one document");
  const OutputNames names(world, folder, options.format, usual_figure_format, paper_format_words);
  const DrawOptions draw = options.print.to_draw(world, names.format().pages, load.check.jobs);
  auto [documents, inputs] = load_and_check(world, load);
  DrawnFigures drawn{std::move(documents.at(0)), {.inputs = std::move(inputs)}};
  BuiltFigures built = build_figures(world, drawn.document, options, draw);
  if (drawn.document.diagnostics.has_errors()) return drawn;

  // Other files may refer to an older figure, so only answers are removed, and only by a run for all items.
  const Leftovers answers{owner_of(world, drawn.document.name, folder, "figures"), in_folder(""),
                          "-answer" + names.extension()};
  if (!load.only && !load.shard) drawn.outputs.leftovers = {answers};
  for (std::size_t index = 0; index < built.figures.size(); ++index) {
    const std::string path = in_folder(built.figures[index].name + names.extension());
    drawn.outputs.files.push_back(
        {path, std::move(built.files[index]), path.ends_with(answers.suffix) ? answers.owner : ""});
  }
  drawn.outputs.files.push_back(
      {in_folder("manifest.json"), manifest_of(built.figures, drawn.document.document, names.extension())});
  return drawn;
}

DrawnFigures draw_diagram(World& world, const DiagramOptions& diagram, const FigureOptions& options) {
  const OutputNames names(world, options.output, options.format, usual_figure_format, paper_format_words);
  const DrawOptions draw = options.print.to_draw(world, names.format().pages, 1);
  std::filesystem::path path = options.output;
  if (!names.is_stream() && !names.names_a_file()) {
    if (path.has_extension() && !world.status(options.output).is_folder())
      throw usage_error("a figure's name must end in .pdf, .svg, .png or .eps, and a new folder's in /");
    path /= "diagram" + names.extension();
  }
  DrawnFigures drawn{{"diagram"}};
  CheckedFile& file = drawn.document;
  Sources& texts = file.document.sources;
  file.document.items.push_back(item_of(world, diagram, texts, file.diagnostics));
  file.document.blocks.emplace_back(ItemBlock{ItemKind::Figure, {ItemIndex{0}, ItemIndex{1}}});
  FileAccess files(world, ".");
  files.trust(std::filesystem::path(diagram.style.template_name).parent_path().string());
  file.document.style = read_template({.name = option_text(texts, "--template", diagram.style.template_name),
                                       .notation = option_text(texts, "--notation", diagram.style.notation)},
                                      files, file.diagnostics);
  texts.insert(texts.end(), files.sources().begin(), files.sources().end());
  check_documents(world, {&file, 1}, {}, Verdict::Legal);
  for (std::string& bytes : build_figures(world, file, options, draw).files)
    drawn.outputs.files = {{path.string(), std::move(bytes)}};
  return drawn;
}

}  // namespace caxton
