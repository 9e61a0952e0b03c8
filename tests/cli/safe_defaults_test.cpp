// With no option, nothing false is printed, no work is lost, and no answer or name reaches the class.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "cli/quizzes.hpp"
#include "support/about.hpp"

namespace caxton::test {
namespace {

const std::string level_ending = "fen: 8/8/1P2k3/6p1/K7/P7/8/8 b, solution: 1...Kd7 2. Kb5 Kc8 3. Kc5 g4";
const std::string mate_for_black = "fen: 3r2k1/5ppp/8/8/8/8/5PPP/6K1 b, goal: mate in 1";
const std::string scholars_mate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";

std::string listing(const Scratch& scratch, const std::string& command) {
  const Outcome outcome = run(scratch, "(" + command + ") >/dev/null && LC_ALL=C ls -A out | xargs");
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  return std::string(trimmed(outcome.out));
}

}  // namespace

TEST_CASE("no command prints an unverified claim unless it is told to") {
  const Scratch scratch;
  scratch.write("level.yaml", "- {goal: win, " + level_ending + "}");
  scratch.write("trusted.yaml", "- {goal: win, trusted: A book, " + level_ending + "}");
  for (const std::string command : {"caxton build", "caxton figures", "caxton export"}) {
    ABOUT(command);
    const Outcome refused = run(scratch, command + " level.yaml --engine none");
    CHECK(refused.status == 1);
    CHECK(refused.out.empty());
    for (const char* way_out :
         {"error[unverified]", "install Stockfish", "--effort", "`trusted", "--require legal"})
      CHECK_MESSAGE(mentions(refused.err, way_out), way_out);
    CHECK(run(scratch, "test ! -e out").status == 0);
    CHECK(run(scratch, command + " level.yaml --engine none --require legal && rm -rf out").status == 0);
    CHECK(run(scratch, command + " trusted.yaml --engine none && rm -rf out").status == 0);
  }
  CHECK(mentions(
      lower_case(run(scratch, "caxton build level.yaml --engine none --force -o - | pdftotext - -").out),
      "failed"));
}

TEST_CASE("a caption that is not settled stays a caption") {
  const Scratch scratch;
  scratch.write("a.yaml", "- {caption: Black to play and win., " + level_ending + "}");
  const Outcome exported = run(scratch, "caxton export a.yaml --engine none");
  CHECK(mentions(exported.out, "{Black to play and win.}"));
  CHECK_FALSE(mentions(exported.out, "CaxtonGoal"));
}

TEST_CASE("an include passes over a row that cannot be verified, and takes another") {
  const Scratch scratch;
  scratch.write("rows.csv",
                "id,fen,goal,solution\nlevel,8/8/1P2k3/6p1/K7/P7/8/8 b,win,Kd7\n"
                "mate,3r2k1/5ppp/8/8/8/8/5PPP/6K1 b,mate in 1,Rd1#\n");
  scratch.write("a.yaml", "content: [include: {file: rows.csv, count: 1}]");
  const Outcome exported = run(scratch, "caxton export a.yaml --engine none --strict");
  CHECK(mentions(exported.out, "Rd1#"));
  CHECK(mentions(exported.err, "passes over 1 record"));
  CHECK(mentions(run(scratch, "caxton export a.yaml --engine none --require legal").out, "Kd7"));
}

TEST_CASE("a document that has other content is replaced only with --force") {
  const Scratch scratch;
  scratch.write("games.pgn", scholars_mate + " 1-0\n");
  for (const std::string command :
       {"caxton find games.pgn --engine none", "caxton generate reach", "caxton import games.pgn"}) {
    ABOUT(command);
    CHECK(run(scratch, fmt::format(": > a.yaml && {0} -o a.yaml && {0} -o a.yaml", command)).status == 0);
    const Outcome refused = run(scratch, "echo '# mine' >> a.yaml && " + command + " -o a.yaml");
    CHECK(refused.status == 2);
    CHECK(mentions(refused.err, "--force"));
    CHECK(run(scratch, "grep mine a.yaml").status == 0);
    CHECK(run(scratch, command + " -o a.yaml --force && ! grep mine a.yaml").status == 0);
    CHECK(run(scratch, "cp games.pgn other.pgn && " + command + " -o other.pgn").status == 2);
  }
}

TEST_CASE("an export replaces an earlier one, but not the user's games") {
  const Scratch scratch;
  scratch.write("a.yaml", "- {" + mate_for_black + "}");
  scratch.write("games.pgn", scholars_mate);
  CHECK(run(scratch, "caxton export a.yaml -o games.pgn").status == 2);
  CHECK(run(scratch,
            "caxton export a.yaml -o b.pgn && echo '[White \"Me\"] 1. e4 *' >> b.pgn && caxton export a.yaml "
            "-o b.pgn")
            .status == 2);
  CHECK(run(scratch, "caxton export games.pgn -o a.pgn && caxton export a.yaml -o a.pgn && grep Rd1 a.pgn")
            .status == 0);
}

TEST_CASE("a record's signs neither join up nor move a message, and facts are left out only as whole words") {
  const Scratch scratch;
  scratch.write("a.pgn",
                "[White \"*Ann\"]\n[Black \"Bob\"]\n[Site \"Club*\"]\n[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/6K1 b - "
                "- 0 1\"]\n\n1... Rd1# *");
  CHECK(mentions(run(scratch, "caxton build a.pgn --format html -o -").out, "*Ann – Bob, Club*"));
  scratch.write("b.pgn", "1. e4 {see @d5 @d4 @d3} e5\n2. Ke3 *");
  CHECK(mentions(run(scratch, "caxton check b.pgn 2>&1").out, "b.pgn:2:4"));
  scratch.write("c.yaml", "- {" + mate_for_black + ", place: York, year: 1858, source: 'New Yorker, 1858'}");
  CHECK(mentions(run(scratch, "caxton build c.yaml --format html -o -").out, "York. New Yorker, 1858"));
}

TEST_CASE("export and import put nothing more on the sheet") {
  const Scratch scratch;
  scratch.write("a.yaml",
                "- {" + mate_for_black +
                    ", solution: '{Down the file.} Rd1#', players: Alder - Birch, private-source: true}\n"
                    "- {question: 'Which jumps?', choices: [Rook, right: Knight]}");
  for (const std::string format : {"pgn", "epd"}) {
    ABOUT(format);
    const Outcome imported = run(
        scratch, fmt::format("caxton export a.yaml -o a.{0} && caxton import a.{0} | tee b.yaml", format));
    CHECK_MESSAGE(mentions(imported.out, "Knight"), imported.err);
    CHECK(imported.out.find("fen:") == imported.out.rfind("fen:"));
    const std::string sheet = run(scratch, "caxton build b.yaml --answers none -o - | pdftotext - -").out;
    CHECK(mentions(lower_case(sheet), "jumps"));
    CHECK_FALSE((mentions(sheet, "Down the file") || mentions(sheet, "Alder")));
  }
}

TEST_CASE("a rebuild removes its own leftovers, and nothing else") {
  const Scratch scratch;
  scratch.write("quiz.yaml", "- {" + mate_for_black + ", answer-marks: [circle d1]}");
  scratch.write("quiz-answers.yaml", "- {" + mate_for_black + "}");
  const std::string build = "caxton build quiz.yaml ";
  CHECK(listing(scratch, build + "--format svg") == "quiz-1.svg quiz-2.svg");
  CHECK(listing(scratch, "cp -a out/quiz-2.svg out/quiz-3.svg && " + build + "--format svg --answers none") ==
        "quiz-1.svg quiz-3.svg");
  CHECK(listing(scratch, build + "--format svg && echo >> out/quiz-2.svg && " + build +
                             "--format svg --answers none") == "quiz-1.svg quiz-2.svg quiz-3.svg");
  CHECK(listing(scratch, "rm out/* && " + build + "--answers separate && " + build + "--answers none") ==
        "quiz.pdf");
  CHECK(listing(scratch, "caxton build quiz-answers.yaml && " + build + "--answers none") ==
        "quiz-answers.pdf quiz.pdf");
  CHECK(listing(scratch, build + "--versions 3 --answers separate && " + build + "--versions 2") ==
        "quiz-A.pdf quiz-B.pdf quiz-answers.pdf quiz-marking.pdf quiz.pdf");
  CHECK(listing(scratch, "rm out/* && caxton figures quiz.yaml") == "1-answer.svg 1.svg manifest.json");
  scratch.write("other/quiz.yaml", "- {id: x, " + mate_for_black + "}");
  CHECK(listing(scratch, "caxton figures other/quiz.yaml && rm out/x.svg") ==
        "1-answer.svg 1.svg manifest.json");
  scratch.write("quiz.yaml",
                "answers: none\nexercises: [{" + mate_for_black + ", answer-marks: [circle d1]}]");
  CHECK(listing(scratch, "caxton figures quiz.yaml && ! grep -i 'd1\\|Q8' out/manifest.json") ==
        "1.svg manifest.json");
}

TEST_CASE("solitaire's moves are answers") {
  const Scratch scratch;
  scratch.write("a.yaml", "notation: algebraic\ncontent: [solitaire: {side: white, from: 3, moves: " +
                              scholars_mate + "}]");
  const auto printed = [&](const std::string& command) {
    return run(scratch, "caxton build a.yaml --engine none " + command).out;
  };
  for (const char* command : {"--answers none -o - | pdftotext - -", "--answers none --format html -o -",
                              "--answers separate && pdftotext out/a.pdf -"}) {
    ABOUT(command);
    const std::string sheet = printed(command);
    CHECK(mentions(sheet, "Bc4"));
    CHECK_FALSE((mentions(sheet, "Qxf7") || mentions(sheet, "Qh5") || mentions(sheet, "Nf6")));
  }
  CHECK(mentions(printed("--answers separate && pdftotext out/a-answers.pdf -"), "Qxf7"));
  CHECK(mentions(run(scratch, "caxton figures a.yaml --engine none && cat out/manifest.json").out,
                 "RNBQK1NR w"));
}

TEST_CASE("found exercises show neither a pupil's name nor each other's keys") {
  const Scratch scratch;
  // In the second game the first one's sacrifice is played, and the mate after it is missed.
  const std::string opening =
      "[White \"Alder\"]\n[Black \"Birch\"]\n\n1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 ";
  scratch.write("games.pgn", opening + "6. Nxd1 dxe5 *\n\n" + opening + "6. Bxf7+ Ke7 7. Kxd1 dxe5 *\n");
  const Outcome found = run(scratch, "caxton find games.pgn --engine none --theme mate -o a.yaml");
  CHECK_MESSAGE(mentions(found.err, "(1 exercise)"), found.err);
  scratch.write("week.yaml", "content: [include: a.yaml, index: true]");
  for (const std::string file : {"a.yaml", "week.yaml"}) {
    const std::string sheet =
        lower_case(run(scratch, "caxton build " + file + " --answers none -o - | pdftotext - -").out);
    CHECK((mentions(sheet, "mates") && !mentions(sheet, "alder")));
  }
  CHECK(mentions(run(scratch, "caxton build a.yaml --answers separate && pdftotext out/a-answers.pdf -").out,
                 "Alder"));
}

TEST_CASE("text from a record is never markup, and goes through import and export") {
  const Scratch scratch;
  scratch.write("a.pgn",
                "[White \"*star*\"]\n[Black \"`tick` {br}\"]\n[Site \"@e4 club\"]\n[Event "
                "\"**Open**\"]\n\n1. e4 {A *good* one, @d5} *\n");
  for (const char* command :
       {"cat a.pgn", "caxton import a.pgn", "caxton export a.pgn", "caxton import a.pgn | caxton export -"}) {
    ABOUT(command);
    const std::string page = run(scratch, std::string(command) + " | caxton build - --format html -o -").out;
    for (const char* text : {"*star*", "`tick` {br}", "@e4 club", "**Open**", "A *good* one, @d5"})
      CHECK_MESSAGE(mentions(page, text), text);
  }
  CHECK(mentions(run(scratch, "caxton export a.pgn").out, "[White \"*star*\"]"));
}

TEST_CASE("an export has no control character") {
  const Scratch scratch;
  const std::string text = R"("a\x01b\ec\x7fd\re\x85f\u202Eg\0h")";
  std::string keys;
  for (const char* key : {"title", "caption", "source", "place", "players"})
    keys += ", " + std::string(key) + ": " + text;
  scratch.write("a.yaml", "title: " + text + "\ncontent:\n- exercises: [{" + mate_for_black + keys +
                              ", question: " + text + "}]\n- game: {moves: \"1. e4 {" +
                              text.substr(1, text.size() - 2) + "}\"" + keys + ", event: " + text + "}");
  for (const char* format : {"pgn", "epd"}) {
    const Outcome exported = run(scratch, std::string("caxton export a.yaml --format ") + format);
    REQUIRE_MESSAGE(exported.status == 0, exported.err);
    CHECK(std::ranges::none_of(
        exported.out, [](char sign) { return (sign >= 0 && sign < ' ' && sign != '\n') || sign == 0x7f; }));
    CHECK_FALSE((mentions(exported.out, "\xC2\x85") || mentions(exported.out, "\xE2\x80\xAE")));
  }
}

TEST_CASE("an exercise is exported as Lichess needs it, and read back with nothing added") {
  const Scratch scratch;
  scratch.write("a.yaml", "- {" + mate_for_black + "}\n- {white: Nd4, goal: reach of d4}");
  const std::string pgn = run(scratch, "caxton export a.yaml | tee a.pgn").out;
  for (const char* text : {"[Result \"*\"]", "[ChapterName \"1. Black mates in one\"]",
                           "\n{Black mates in one} 1... Rd1# *", "[FEN \"8/8/8/8/3N4/8/8/8 w - - 0 1\"]"})
    CHECK_MESSAGE(mentions(pgn, text), text, pgn);
  CHECK_FALSE(mentions(pgn, "0-1"));
  CHECK_FALSE(mentions(run(scratch, "caxton import a.pgn").out, "Black mates"));
  CHECK(mentions(run(scratch, "grep -v Caxton a.pgn | caxton import -").out, "goal: mate in 1"));
}

TEST_CASE("a game's players may have digits, and its pieces may still be listed") {
  const Scratch scratch;
  scratch.write("a.yaml",
                "content:\n- game: {white: Team A1, black: B2, moves: 1. e4}\n- game: {white: Ke1 Ra1, "
                "black: Ke8, moves: 1. Ra8+}");
  CHECK(mentions(run(scratch, "caxton export a.yaml").out, "[White \"Team A1\"]\n[Black \"B2\"]"));
}

TEST_CASE("generate ends with a message where there are too few exercises") {
  const Scratch scratch;
  for (const char* order : {"mate in 1 --men 1", "mate in 2 --men 2", "place --men 1", "escape check --men 1",
                            "capture all --men 1", "reach --men knight,1 --count 10000"}) {
    ABOUT(order);
    const Outcome outcome = run(scratch, std::string("caxton generate ") + order);
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.err, "different exercises asked for"));
  }
}

}  // namespace caxton::test
