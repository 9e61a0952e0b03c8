#include "chess/fen.hpp"
#include "chess/movegen.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/argument_text.hpp"
#include "cli/terminal.hpp"

namespace caxton {
namespace {

ExitStatus run_perft(const Arguments& arguments) {
  const int depth = *arguments.whole_number("DEPTH", 0, 20);
  const ArgumentText argument(
      "FEN", arguments.text("FEN") == "startpos" ? std::string(start_fen) : arguments.text("FEN"));
  const SourceText text = argument.text();
  Diagnostics diagnostics;
  if (const auto fen = parse_fen(text.value); !fen) {
    diagnostics.add(fen.error(), text);
  } else if (const auto position = Position::from(fen->setup, LastMove::MayBeImpossible); !position) {
    diagnostics.error(Code::IllegalPosition, text.span(), position.error().reason, position.error().remedy);
  } else {
    print(Stream::Out, std::to_string(perft(*position, depth)) + "\n");
  }
  return print_diagnostics(diagnostics);
}

}  // namespace

Command perft_command() {
  return {
      "perft",
      "Count the ways to play a number of plies, to test the move generator.",
      {{"FEN", "", "The position.", Arity::Required}, {"DEPTH", "", "The number of plies.", Arity::Required}},
      {"caxton perft startpos 5"},
      run_perft,
      true};
}

}  // namespace caxton
