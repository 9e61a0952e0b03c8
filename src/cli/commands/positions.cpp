// The commands on one position or one score.
#include <fmt/format.h>

#include "app/convert.hpp"
#include "app/solve.hpp"
#include "base/unicode.hpp"
#include "cli/commands/commands.hpp"
#include "cli/shared_options.hpp"
#include "notation/write/writer.hpp"

namespace caxton {
namespace {

std::string solution_report(const CheckedItem& item, const Position& position, MoveStyle style) {
  const CheckedQuestion& found = item.question;
  std::string basis(keyword_for(method_words, found.method));
  if (found.effort.depth > 0) basis += fmt::format(", {} plies", found.effort.depth);
  if (!found.effort.engine.empty()) basis += ", " + found.effort.engine;
  std::string text = fmt::format(
      "{}{} ({}; {})\n", found.squares || found.material ? "" : name_of(position.turn()) + " to play: ",
      name_of(found.goal.value_or(Goal{})), keyword_for(verdict_words, item.verdict), basis);
  if (found.yes) return text + (*found.yes ? "yes\n" : "no\n");
  if (const auto& material = found.material)
    return text + fmt::format("White {}, Black {}\n", (*material)[Colour::White], (*material)[Colour::Black]);
  if (found.squares) {
    std::vector<std::string> names;
    for (const Square square : *found.squares) names.push_back(write_square(square, Colour::White, style));
    return text + (names.empty() ? "none" : join(names, ", ")) + "\n";
  }
  const Position& start = found.solution ? found.solution->start : position;
  std::vector<std::string> keys;
  keys.reserve(found.keys.size());
  for (const Move key : found.keys) keys.push_back(write_move(start, key, style));
  if (!found.solution || found.solution->main.plies.empty())
    return text + (keys.empty() ? "none" : join(keys, ", ")) + "\n";
  style.black_first = is_numbered_from_black(found.goal, start);
  text += write_score(*found.solution, style) + "\n";
  for (const Line& other : found.solution->main.plies.front().alternatives)
    std::erase(keys, write_move(start, other.plies.front().move, style));
  return keys.size() > 1 ? text + "Also: " + join(std::span(keys).subspan(1), ", ") + "\n" : text;
}

/// A position on the command line has no id, and a way out of its own.
Diagnostics for_the_command_line(const Diagnostics& diagnostics, bool has_moves) {
  Diagnostics reworded;
  for (Diagnostic diagnostic : diagnostics.all()) {
    diagnostic.item.clear();
    if (diagnostic.code == Code::IllegalPosition && diagnostic.severity == Severity::Error && !has_moves)
      diagnostic.help += "; or, for a teaching figure, add --any-position";
    reworded.add(std::move(diagnostic));
  }
  return reworded;
}

}  // namespace

ExitStatus run_solve(CommandLine& line, World& world) {
  std::vector<std::string> fen;
  std::optional<std::string> goal;
  MoveStyle style{Notation::Algebraic};
  CheckOptions options;
  line.texts("FEN", fen, "The position.");
  line.text({"--goal", "GOAL"}, goal,
            "What to solve for. Without it: a mate, else a gain of material, else the best move.");
  line.choice({"--notation", "NOTATION"}, style.notation, notation_words, "How the moves are printed.");
  add_solver_options(line, options);
  line.read(
      {"caxton solve 'kbK5/pp6/1P6/8/8/8/8/R7 w'", "caxton solve '8/8/8/8/4k3/8/2P5/2K5 w' --goal draw"});

  const CheckedFile file = solve(world, join(fen, " "), goal, options);
  if (const CheckedItem& item = file.checked.items.at(0); item.verdict >= Verdict::Supported && item.diagram)
    print(Stream::Out, solution_report(item, Position::teaching(*item.diagram), style));
  return print_diagnostics(file.diagnostics);
}

ExitStatus run_diagram(CommandLine& line, World& world) {
  static constexpr auto side_words =
      std::to_array<Keyword<Colour>>({{"white", Colour::White}, {"black", Colour::Black}});
  DiagramOptions diagram;
  FigureOptions options;
  line.text("FEN", diagram.fen,
            "The position, or - to read it from standard input; the start of a game by default.");
  line.text({"-o,--output", "PATH"}, options.output,
            "A file, whose extension gives the format, a folder, or - for standard output; out/diagram.svg "
            "by default.");
  line.text({"--moves", "MOVES"}, diagram.moves, "Played from the position; the figure shows the result.");
  line.texts({"--mark", "MARK"}, diagram.marks, R"(Such as "arrow e2 e4"; repeat it for more.)");
  line.text({"--crop", "CORNERS"}, diagram.crop, R"(Show only the squares between two corners: "e5 h8".)");
  line.choice({"--to-move", "SIDE"}, diagram.to_move, side_words,
              "Say who is to move, in the description and by the template's sign.");
  line.add_flag("--any-position", diagram.any_position,
                "Accept a position that no game can reach, such as a lone Knight.");
  add_figure_options(line, options);
  add_style_options(line, diagram.style);
  line.read({R"(caxton diagram 6k1/5ppp/8/8/8/8/5PPP/3R2K1 --mark "arrow d1 d8" -o mate.svg)",
             R"(caxton diagram --moves "1 e4 e5 2 Nf3" --mark last-move --size 45mm -o opening.pdf)"});

  const auto [document, outputs] = draw_diagram(world, diagram, options);
  const ExitStatus status =
      print_diagnostics(for_the_command_line(document.diagnostics, !diagram.moves.empty()));
  if (status != ExitStatus::Success) return status;
  save(world, outputs);
  if (options.output != standard_stream)
    print(Stream::Out, "Wrote " + printable(outputs.files.at(0).path) + "\n");
  return status;
}

ExitStatus run_convert(CommandLine& line, World& world) {
  ConvertOptions options;
  line.text("FILE", options.input, "A score in any notation, or a PGN file; standard input by default.");
  line.choice({"--to", "NOTATION"}, options.style.notation, notation_words,
              "The notation to write; algebraic by default.");
  line.text({"--fen", "FEN"}, options.fen, "The position that the score starts from.");
  line.choice({"--language", "CODE"}, options.style.language, language_words,
              "Whose piece letters to write.");
  line.choice({"--input-language", "CODE"}, options.input_language, language_words,
              "Whose piece letters the score uses.");
  add_encoding_option(line, options.encoding);
  line.read({"echo 1 P-K4 P-K4 2 Kt-KB3 | caxton convert", "caxton convert game.pgn --to descriptive-1948"});

  ExitStatus status = ExitStatus::Success;
  convert(
      world, options, [](const std::string& text) { print(Stream::Out, text); }, fault_printer(status));
  return status;
}

ExitStatus run_perft(CommandLine& line, World& world) {
  std::string fen;
  int depth = 0;
  line.description("Count the ways to play a number of plies, to test the move generator.");
  line.text("FEN", fen, "The position.")->required();
  line.whole_number("DEPTH", depth, 0, 20, "The number of plies.")->required();
  line.read({"caxton perft startpos 5"});

  world.progress(Stage::Searching, 0, 0);
  const auto count = perft(fen, depth);
  if (!count) return print_diagnostics(count.error());
  print(Stream::Out, fmt::format("{}\n", *count));
  return ExitStatus::Success;
}

}  // namespace caxton
