#include "base/unicode.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/check_options.hpp"
#include "cli/options/draw_options.hpp"
#include "cli/outputs.hpp"
#include "formats/yaml/template/template_reader.hpp"

namespace caxton {
namespace {

/// A document of one figure, whose texts point into the command line.
class CalledFigure {
 public:
  explicit CalledFigure(const Arguments& arguments) : arguments_(arguments), files_(".") {}

  CheckedFile document() && {
    file_.name = "diagram";
    file_.document.items.push_back(item());
    file_.document.blocks.emplace_back(ItemBlock{ItemKind::Figure, {ItemIndex{0}, ItemIndex{1}}});
    files_.trust(std::filesystem::path(arguments_.text("--template")).parent_path());
    file_.document.style =
        read_template({text("--template"), nullptr, {}, {}, text("--notation")}, files_, file_.diagnostics);
    file_.document.sources = files_.sources();
    return std::move(file_);
  }

 private:
  SourceText kept(const std::string& name, const std::string& value) {
    const Source* source = files_.keep(Source(name, decode_text(value)));
    return {std::string(source->text()), source};
  }
  SourceText text(const std::string& name) { return kept(name, arguments_.text(name)); }

  Item item() {
    Item item{.kind = ItemKind::Figure, .id = "diagram", .number = 1};
    item.fen = text("FEN");
    if (item.fen.value == standard_stream) {
      const auto line = read_file(item.fen.value, 1 << 16);
      if (!line) throw fatal_file_error(line.error().path, line.error().reason);
      item.fen = kept(shown_name(item.fen.value), std::string(trimmed(*line)));
    }
    if (arguments_.has("FEN") && trimmed(item.fen.value).empty())
      throw usage_error("the FEN is empty; leave it out for the start of a game");
    item.span = item.fen.span();
    item.moves = text("--moves");
    item.legal = !arguments_.has("--any-position");
    for (const std::string& mark : arguments_.all("--mark")) item.marks.emplace_back(kept("--mark", mark));
    if (arguments_.has("--crop")) {
      const SourceText corners = text("--crop");
      if (const auto crop = parse_crop(corners.value)) {
        item.crop = *crop;
      } else {
        file_.diagnostics.add(crop.error(), corners);
      }
    }
    const SourceText side = text("--to-move");
    if (!side.empty())
      item.to_move = {lower_case(side.value) == "black" ? Colour::Black : Colour::White, side.span()};
    return item;
  }

  const Arguments& arguments_;
  FileAccess files_;
  CheckedFile file_;
};

/// They were written for a document, where the way out is a key.
Diagnostics for_the_command_line(const Diagnostics& diagnostics, bool has_moves) {
  Diagnostics reworded;
  for (Diagnostic diagnostic : diagnostics.all()) {
    diagnostic.item.clear();
    for (const auto& [key, flag] : {std::pair{"\"legal: false\"", "--any-position"},
                                    {"\"moves\"", "--moves"},
                                    {"\"to-move\"", "--to-move"}}) {
      diagnostic.message = replace_all(diagnostic.message, key, flag);
      diagnostic.help = replace_all(diagnostic.help, key, flag);
    }
    if (diagnostic.code == Code::IllegalPosition && diagnostic.severity == Severity::Error && !has_moves)
      diagnostic.help += "; or, for a teaching figure, add --any-position";
    reworded.add(std::move(diagnostic));
  }
  return reworded;
}

ExitStatus run_diagram(const Arguments& arguments) {
  const FigureOptions options = figure_options(arguments);
  std::filesystem::path path = arguments.text("--output", "out");
  if (path != standard_stream && !format_of_path(path.string())) {
    if (std::error_code ignored; path.has_extension() && !is_directory(path, ignored))
      throw usage_error("a figure's name must end in .pdf, .svg, .png or .eps, and a new folder's in /");
    path /= "diagram." + std::string(keyword_for(format_words, options.draw.format));
  }
  CheckedFile file = CalledFigure(arguments).document();
  check_documents({&file, 1}, {}, Verdict::Legal);
  BuiltFigures drawn = build_figures(file, options);
  const ExitStatus status =
      print_diagnostics(for_the_command_line(file.diagnostics, arguments.has("--moves")));
  if (status != ExitStatus::Success) return status;
  const OutputFile output{path, std::move(drawn.files.at(0))};
  write_outputs({&output, 1});
  if (path != standard_stream) print(Stream::Out, "Wrote " + printable(output.path) + "\n");
  return status;
}

}  // namespace

Command diagram_command() {
  const std::vector<Parameter> parameters{
      {"FEN", "", "The position, or - to read it from standard input; the start of a game by default."},
      {"-o,--output", "PATH",
       "A file, whose extension gives the format, a folder, or - for standard output; out/diagram.svg by "
       "default."},
      {"--moves", "MOVES", "Played from the position; the figure shows the result."},
      {"--mark", "MARK", "Such as \"arrow e2 e4\"; repeat it for more.", Arity::Any},
      {"--crop", "CORNERS", "Show only the squares between two corners: \"e5 h8\"."},
      {"--to-move",
       "SIDE",
       "Say who is to move, in the description and by the template's sign.",
       Arity::Optional,
       {"white", "black"}},
      {"--any-position", "", "Accept a position that no game can reach, such as a lone Knight.",
       Arity::Flag}};
  return {"diagram",
          "Draw one position as a tightly cropped figure.",
          together({parameters, figure_parameters()}),
          {"caxton diagram 6k1/5ppp/8/8/8/8/5PPP/3R2K1 --mark \"arrow d1 d8\" -o mate.svg",
           "caxton diagram --moves \"1 e4 e5 2 Nf3\" --mark last-move --size 45mm -o opening.pdf"},
          run_diagram};
}

}  // namespace caxton
