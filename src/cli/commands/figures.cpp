#include <cmath>
#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "chess/fen.hpp"
#include "cli/checking.hpp"
#include "cli/commands/commands.hpp"
#include "cli/figure_output.hpp"
#include "cli/outputs.hpp"
#include "cli/reports/report.hpp"

namespace caxton {
namespace {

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

ExitStatus run_figures(const Arguments& arguments) {
  const std::filesystem::path folder = arguments.text("--output", "out");
  std::error_code ignored;
  if (folder == standard_stream || (format_of_path(folder.string()) && !is_directory(folder, ignored)))
    throw UsageError{"-o takes a folder, since each diagram is a file; --format chooses their format"};
  if (!format_of_path(folder.string()))
    refuse_other_format(folder, OutputKind::Pages, "name a folder, and choose the format with --format");
  if (std::filesystem::is_directory(arguments.text("FILE"), ignored))
    throw UsageError{in_quotes(arguments.text("FILE")) + " is a folder; name one document"};
  const DrawOptions options = figure_draw_options(arguments);
  apply_figure_arguments(arguments, {});  // A wrong call is told before the checks, which may be long.

  LoadedDocuments loaded = load_and_check(arguments.all("FILE"), arguments);
  Examined& examined = loaded.documents.at(0);
  apply_figure_arguments(arguments, examined.document.items);
  DrawnFigures drawn = draw_figures(examined, options);
  print_report(loaded.documents, arguments, Stream::Err);
  if (const ExitStatus status = status_of(loaded.documents, arguments); status != ExitStatus::Success) {
    print(Stream::Err, "Nothing was written.\n");
    return status;
  }

  const std::string extension = "." + std::string(keyword_for(format_words, options.format));
  std::vector<OutputFile> files;
  for (std::size_t index = 0; index < drawn.figures.size(); ++index)
    files.push_back({folder / (drawn.figures[index].name + extension), std::move(drawn.files[index])});
  files.push_back({folder / "manifest.json", manifest_of(drawn.figures, examined.document, extension)});
  write_outputs(files, loaded.inputs);
  print(arguments.text("--report", "text") == "text" ? Stream::Out : Stream::Err,
        "Wrote " + counted(drawn.figures.size(), "figure") + " and " + printable(files.back().path) + "\n");
  return ExitStatus::Success;
}

}  // namespace

Command figures_command() {
  const std::vector<Parameter> parameters{
      {"FILE", "", "A YAML, PGN, EPD or CSV file, or - for standard input.", Arity::Required},
      {"-o,--output", "DIR", "The folder to write to; out/ by default."}};
  return {"figures",
          "Check a document, then write each diagram as its own file, with a manifest.",
          together({parameters, figure_parameters(), checking_parameters()}),
          {"caxton figures book.yaml -o figures",
           "caxton figures puzzles.pgn --size 45mm --format pdf -o figures"},
          run_figures};
}

}  // namespace caxton
