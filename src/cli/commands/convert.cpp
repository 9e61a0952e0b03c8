#include <algorithm>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "check/item_position.hpp"
#include "cli/commands/commands.hpp"
#include "cli/options/argument_text.hpp"
#include "cli/options/check_options.hpp"
#include "cli/terminal.hpp"
#include "formats/export/exported_item.hpp"
#include "formats/pgn/pgn_game.hpp"
#include "formats/pgn/pgn_tags.hpp"
#include "formats/records/record_stream.hpp"
#include "notation/write/writer.hpp"

namespace caxton {
namespace {

bool has_tag_line(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  return std::any_of(lines.begin(), lines.end(),
                     [](std::string_view line) { return starts_tag(trimmed(line)); });
}

/// Prints the moves of `item` in `style`, or else what is wrong with them.
ExitStatus print_converted(const Item& item, MoveStyle style, Diagnostics diagnostics) {
  const ItemPosition set_up = set_up_position(item, std::nullopt, diagnostics);
  if (!diagnostics.has_errors()) {
    const Score& score = set_up.history.front();
    const std::string tags = pgn_position_tags(score.start);
    print(Stream::Out, style.notation != Notation::Pgn
                           ? printable(write_score(score, style)) + "\n"
                           : tags + (tags.empty() ? "" : "\n") + pgn_movetext(score));
  }
  return print_diagnostics(std::move(diagnostics));
}

/// Each game of a PGN file by itself.
ExitStatus convert_games(RecordStream games, MoveStyle style) {
  ExitStatus status = ExitStatus::Success;
  Diagnostics of_file;
  while (games.next(of_file)) {
    const Source source = games.source();
    Diagnostics diagnostics;
    static_cast<void>(games.parse(source, diagnostics));
    if (style.notation == Notation::Pgn && games.count() > 1) print(Stream::Out, "\n");
    status = std::max(status, print_converted({.fen = fen_tag_of(source), .moves = movetext_of(source)},
                                              style, std::move(diagnostics)));
  }
  return std::max(status, print_diagnostics(std::move(of_file)));
}

ExitStatus run_convert(const Arguments& arguments) {
  const auto language = [&](std::string_view option) {
    return find_keyword(language_words, arguments.text(option)).value_or(Language::English);
  };
  const MoveStyle style{find_keyword(notation_words, arguments.text("--to")).value_or(Notation::Algebraic),
                        language("--language")};
  const std::string path = arguments.text("FILE", standard_stream);
  InputFile file(path, {});
  const std::string bytes = file.read_up_to(limits::text_bytes);
  if (const auto& fault = file.fault()) {
    Diagnostics of_file;
    of_file.file_error(fault->code, shown_name(path), fault->message, fault->help);
    return print_diagnostics(std::move(of_file));
  }
  TextDecoder decoder(encoding_hint(arguments));
  const Source source(shown_name(path), decoder.decode(bytes));
  const bool has_tags = has_tag_line(source.text());
  if (has_tags && arguments.has("--fen"))
    throw usage_error("--fen is for a bare score; a PGN game names its own position");
  if (has_tags) {
    return convert_games(
        {source.name(), TextLines(std::move(file), bytes, encoding_hint(arguments)), RecordFormat::Pgn},
        style);
  }

  const ArgumentText fen("--fen", arguments.text("--fen"));
  const Item item{.fen = fen.text(),
                  .moves = text_in(source, source.text()),
                  .move_language = language("--input-language")};
  Diagnostics diagnostics;
  decoder.report(source.name(), diagnostics);
  if (bytes.size() > limits::text_bytes) {
    diagnostics.error(Code::Limit, {&source}, "a score may have at most 1 MB", "convert one game at a time");
  } else if (trimmed(source.text()).empty()) {
    diagnostics.error(Code::Syntax, {&source}, "there are no moves to convert",
                      "name a file, or pipe a score in: echo 1. e4 e5 | caxton convert");
  }
  return diagnostics.has_errors() ? print_diagnostics(diagnostics)
                                  : print_converted(item, style, diagnostics);
}

}  // namespace

Command convert_command() {
  return {"convert",
          "Write a score in another notation.",
          {{"FILE", "", "A score in any notation, or a PGN file; standard input by default."},
           {"--to", "NOTATION", "The notation to write; algebraic by default.", Arity::Optional,
            words_of(notation_words)},
           {"--fen", "FEN", "The position that the score starts from."},
           {"--language", "CODE", "Whose piece letters to write.", Arity::Optional, words_of(language_words)},
           {"--input-language", "CODE", "Whose piece letters the score uses.", Arity::Optional,
            words_of(language_words)},
           encoding_parameter()},
          {"echo 1 P-K4 P-K4 2 Kt-KB3 | caxton convert", "caxton convert game.pgn --to descriptive-1948"},
          run_convert};
}

}  // namespace caxton
