#include "read/records/records.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "base/limits.hpp"
#include "read/records/text_lines.hpp"
#include "support/folders.hpp"
#include "support/machine.hpp"

namespace caxton {
namespace {

const std::string back_rank_fen = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - -";

/// Each item on a line with the keys that it has, and then each diagnostic with its place.
std::string records_summary(RecordFormat format, std::string_view bytes) {
  const test::Scratch scratch;
  FileAccess files(test::machine(), scratch.path());
  Diagnostics diagnostics;
  std::string text;
  for (const Item& item :
       read_records({test::machine(), scratch.write("file", bytes)}, format, files, diagnostics)) {
    text.append(name_of(item.kind()))
        .append(item.damaged ? "!" : "")
        .append(item.id.empty() ? "" : " #" + item.id);
    const Question& question = item.question();
    for (const SourceText& field : {item.title, item.players, item.place, item.year, item.moves,
                                    question.goal.text(), question.solution, item.caption, question.answer}) {
      if (!field.empty()) text += " | " + field.value;
    }
    for (const SourceText& theme : item.themes) text += " <" + theme.value + ">";
    for (const auto& marks : {item.marks, question.answer_marks}) {
      for (const WrittenMark& mark : marks) text += " <" + mark.text().value + ">";
    }
    text += '\n';
  }
  for (const Diagnostic& found : diagnostics.all())
    text += std::string(name_of(found.code)) + " " + std::to_string(found.place.line) + ":" +
            std::to_string(found.place.column) + "\n";
  return text;
}

void check_summaries(RecordFormat format, const std::vector<std::pair<std::string, std::string>>& rows) {
  for (const auto& [bytes, summary] : rows) CHECK(records_summary(format, bytes) == summary);
}

std::string as_utf16(std::string_view latin1, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : latin1)
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST_CASE("a PGN file is cut into games") {
  check_summaries(
      RecordFormat::Pgn,
      {
          {"[White \"A \\\"B\\\"\"][Black \"C\"]\n[Event \"Open\"]\n\n[Date \"1858.??.??\"]\n1. e4\n\ne5 1-0 "
           "{Quick.}\n[Event \"Two\"]\n1. d4",
           "game | A \"B\" - C | Open | 1858 | 1. e4\n\ne5 1-0 {Quick.}\ngame | Two | 1. d4\n"},
          {"[Event \"One\"]\n[Event \"Two\"]\n", "game | One | *\ngame | Two | *\n"},
          {"1. e4 1-0 1. d4 (1. c4 1-0) 0-1", "game | 1. e4 1-0\ngame | 1. d4 (1. c4 1-0) 0-1\n"},
          {"; header\n%escape\n[event “One”]\n1. e4 ; why {not}\n%e5\nc5 {a\n1-0 ; [b]} *",
           "game | One | 1. e4 { why {not)}\n\nc5 {a\n1-0 ; [b]} *\n"},
          {"Club games\n\n[Event \"One\"]\n1. e4 *\nThe end",
           "game | One | 1. e4 *\nsyntax 1:1\nsyntax 5:1\n"},
          {"[Event \"One\"]\n1. e4 {open\n\n[Event \"Two\"]\n1. d4 *",
           "game | One | 1. e4 {open\ngame | Two | 1. d4 *\n"},
          {"[Event \"One]\n1. e4 *\n[Variant \"Atomic\"]\n1. e4 *\n1. d4",
           "game! | 1. e4 *\ngame! | 1. e4 *\ngame | 1. d4\nsyntax 1:1\nbad-value 3:11\n"},
          {"[Site \"C:\\games\\\"]\n[Event \"The \"big\" one\"]\n1. e4",
           "game | The \"big\" one | C:\\games\\ | 1. e4\n"},
          {"[FEN \"" + back_rank_fen +
               " 0 1\"]\n{Look [%csl Gd8][%clk 1:00]} {hard.} 1. Rd8# {[%cal Rd8g8]} 1-0",
           "exercise | 1. Rd8# {[%cal Rd8g8]} | Look hard. <circle d8 green> <arrow d8 g8 red>\n"},
          {"[FEN \"" + back_rank_fen + "\"]\n[CaxtonPgn \"other.pgn\"]\n*", "exercise\n"},
          {"", "syntax 1:1\n"},
      });
}

TEST_CASE("EPD operations become keys") {
  check_summaries(
      RecordFormat::Epd,
      {
          {back_rank_fen + " bm Rd8#; id \"a; b\"; c0 \"Say \\\"mate\\\"\";",
           "exercise | a; b | mate in 1 | Rd8# | Say \"mate\"\n"},
          {back_rank_fen + " BM h3 g3; ID “x.1”\n" + back_rank_fen + " 0 1 dm 1; id x.1",
           "exercise #x.1 | best move | 1. h3 (1. g3)\nexercise | mate in 1\n"},
          {back_rank_fen + " bm h3; pv h3 h6; am Rd7;", "exercise | best move | 1. h3 h6 | Not `Rd7`.\n"},
          {back_rank_fen + " am Rd7;", "exercise | What is wrong with `Rd7`?\n"},
          {"# list\n\n1. " + back_rank_fen + " 0 1\n6k1/8/8/8/8/8/8/6K1\n\"" + back_rank_fen +
               " id \"\"q\"\";\"",
           "exercise\nexercise\nexercise #q\n"},
          {"Week 1\n" + back_rank_fen + " bm h3 h5;\n" + back_rank_fen + " dm x; zz 1;\n" + back_rank_fen +
               " id \"open",
           "exercise! | best move\nexercise!\nexercise!\nsyntax 1:1\nillegal-move 2:41\nbad-value "
           "3:38\nunknown-key 3:41\nsyntax 4:35\n"},
          {back_rank_fen + "; " + back_rank_fen, "exercise!\nsyntax 1:36\n"},
          {back_rank_fen + " bm h3; pv g3;", "exercise! | best move\nbad-value 1:45\n"},
      });
}

TEST_CASE("a Lichess row is read however the file was saved") {
  const std::string fen = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 9";
  const std::string header = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl\n";
  const std::string row =
      "a1," + fen +
      ",g8h8 d1d8,900,75,-3,40,backRankMate mate mateIn1 oneMove quietMove,https://example.org/a#1\n";
  const std::string quoted = "\"" + replace_all(replace_all(row, ",", "\",\""), "\n", "\"\n");
  for (const std::string& bytes :
       {header + row, row, replace_all(header + row, ",", ";"), replace_all(row, ",", "\t"),
        replace_all(header + row, ",", " , "), "\xEF\xBB\xBF" + replace_all(header + row, "\n", "\r\n"),
        replace_all(header + row, "\n", "\r"), as_utf16(header + row, false), as_utf16(row, true),
        fmt::format("sep=,\nPuzzles, week 1,,\n\n{0},,,\n{1}\n{0}", header, quoted), lower_case(header) + row,
        replace_all(row, ",900,", ",\"1,900\","), replace_all(row, ",900,", ",9.0E+02,"),
        replace_all(row, ",900,", ",９００,"), replace_all(row, ",900,", ",,"),
        "Themes,Moves,FEN,Puzzle ID\nbackRankMate mateIn1 quietMove,g8h8 d1d8," + fen + ",a1"}) {
    CHECK(records_summary(RecordFormat::Csv, bytes) ==
          "exercise #a1 | g8h8 | mate in 1 | d1d8 <back rank> <quiet move>\n");
  }
  check_summaries(
      RecordFormat::Csv,
      {
          {header + "a0,\"" + fen + "\na2,,g8h8 d1d8,900\na3," + fen + ",g8h8,900\nTotal,3\n" + quoted,
           "exercise!\nexercise! #a2\nexercise! #a3\nexercise #a1 | g8h8 | mate in 1 | d1d8 <back rank> "
           "<quiet move>\n"
           "syntax 2:1\nbad-fen 3:1\nbad-value 4:42\nsyntax 5:1\n"},
          {"FEN;Solution;Caption;Pupil;Themes\n" + back_rank_fen +
               ";Rd8#;\"Caf\xE9; \"\"two\"\"\n\nlines\";Ann;pin, fork\n" + back_rank_fen + ";h3;a;b;c;d",
           "exercise | Rd8# | Café; \"two\"\n\nlines <pin> <fork>\nexercise! | h3 | a\nencoding "
           "2:44\nunknown-key "
           "1:22\nsyntax 5:1\n"},
          {header + replace_all(row, ",900,", ",1,900,"), "exercise! #a1\nbad-value 2:64\n"},
          {"fen,caption\n" + back_rank_fen + "," + std::string(limits::text_bytes + 1, 'a'),
           "exercise!\nlimit 2:35\n"},
          {"\x28\xB5\x2F\xFD", "syntax 1:1\n"},
      });
}

TEST_CASE("the kind of a file shows in its first lines") {
  CHECK(record_format_of_name("A.PGN") == RecordFormat::Pgn);
  CHECK(record_format_of_text("\n[Event \"x\"]") == RecordFormat::Pgn);
  CHECK(record_format_of_text("1. e4 e5") == RecordFormat::Pgn);
  CHECK(record_format_of_text(back_rank_fen + " bm h3; c0 \"a: b\";") == RecordFormat::Epd);
  CHECK(record_format_of_text("Puzzles\nPuzzleId;FEN") == RecordFormat::Csv);
  for (const char* start : {"- ", "- fen: ", "fen: ", "title: x\n", "{\"fen\": \"", "[{fen: ", "{fen: "})
    CHECK(!record_format_of_text(start + back_rank_fen));
}

TEST_CASE("lines are whole and counted across the blocks that a file is read in") {
  const test::Scratch scratch;
  constexpr int count = 30'000;
  std::string latin1;
  for (int line = 1; line <= count; ++line) latin1 += "\xE9" + std::to_string(line) + "\r\n";
  for (const std::string& bytes :
       {latin1, replace_all(latin1, "\r\n", "\r"), replace_all(latin1, "\xE9", "é"), as_utf16(latin1, true),
        as_utf16(latin1, false)}) {
    TextLines lines({test::machine(), scratch.write("lines", bytes)}, "latin1");
    int right = 0;
    while (const auto line = lines.next()) right += *line == "é" + std::to_string(lines.number()) ? 1 : 0;
    CHECK(right == count);
  }
  CHECK(records_summary(RecordFormat::Epd, back_rank_fen + std::string(3 * TextLines::longest, 'x') + "\n" +
                                               back_rank_fen + " dm x") ==
        "exercise!\nexercise!\nlimit 1:1\nbad-value 2:38\n");
}

TEST_CASE("an item is filled from one game of a file") {
  const test::Scratch scratch;
  scratch.write("games.pgn", "[White \"A\"]\n[Black \"B\"]\n1. e4 *\n[FEN \"" + back_rank_fen +
                                 "\"]\n{Mate.} 1. Rd8# 1-0");
  const Source document(scratch.path("sheet.yaml"), "games.pgn");
  FileAccess files(test::machine(), scratch.path());
  PgnLibrary library(files);
  Diagnostics diagnostics;
  const auto filled = [&](Item item, int number) {
    library.fill(item, {"games.pgn", &document}, number, diagnostics);
    return item;
  };
  CHECK(filled({}, 2).question().solution.value == "1. Rd8#");
  CHECK(filled({.details = details_for(ItemKind::Figure)}, 2).moves.value == "{Mate.} 1. Rd8# 1-0");
  CHECK(filled({}, 1).players.value == "A - B");
  CHECK(filled({}, 3).damaged);
  REQUIRE(diagnostics.all().size() == 1);
  CHECK(diagnostics.all()[0].message == "\"games.pgn\" has 2 games, so there is no game 3");
}

}  // namespace
}  // namespace caxton
