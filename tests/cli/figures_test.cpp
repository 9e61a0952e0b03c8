#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "cli/quizzes.hpp"
#include "support/about.hpp"

namespace caxton::test {
namespace {

constexpr std::string_view figured_book = R"(
notation: algebraic
content:
  - exercises:
      - {id: back-rank, fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1, goal: mate in 1, title: "<b> & \"co\"", answer-marks: [last-move]}
  - figure: {moves: 1 P-K4, size: 30mm, caption: "Now 1...P-K4 is *usual*."}
  - example: {id: fool, moves: f3 e5 g4, solution: Qh4#, after-caption: Mate.}
  - movie: {id: reel, moves: e4 e5 Nf3 Nc6, frames: 2}
  - game: {id: game, moves: "e4 {diagram} e5"}
)";

TEST_CASE("figures writes each diagram, and a manifest") {
  const Scratch scratch;
  scratch.write("book.yaml", figured_book);
  REQUIRE(run(scratch, "caxton figures book.yaml -o f").status == 0);
  const auto figures = nlohmann::json::parse(scratch.read("f/manifest.json"))["figures"];
  std::vector<std::string> files;
  for (const auto& figure : figures) CHECK(scratch.has("f/" + files.emplace_back(figure["file"])));
  CHECK(join(files, " ") ==
        "back-rank.svg back-rank-answer.svg figure-1.svg fool.svg fool-after.svg reel-1.svg reel-2.svg "
        "game.svg game-1.svg");
  CHECK(figures[0]["stipulation"] == "White mates in one");
  CHECK(figures[0]["alt"] ==
        "White to move. White: King g1; Rook d1; Pawns f2, g2, h2. Black: King g8; Pawns f7, g7, h7.");
  CHECK(figures[1]["fen"] == "3R2k1/5ppp/8/8/8/8/5PPP/6K1 b - - 1 1");
  CHECK(figures[2]["caption"] == "Now 1...e5 is usual.");
  CHECK(figures[2]["width"] == 30);
  CHECK(mentions(scratch.read("f/back-rank.svg"), "<title>&lt;b&gt; &amp; "));
  CHECK(!mentions(scratch.read("f/back-rank.svg"), "d8"));

  REQUIRE(run(scratch, "caxton figures book.yaml --only fool -o one").status == 0);
  CHECK(scratch.read("one/fool.svg") == scratch.read("f/fool.svg"));
  CHECK(mentions(
      run(scratch, "caxton figures book.yaml --format pdf --size 1in -o p && pdfinfo p/figure-1.pdf").out,
      " 72 x 72 pts"));
}

TEST_CASE("figures writes nothing for a document with errors") {
  for (const auto& [items, code] : std::initializer_list<std::pair<std::string, const char*>>{
           {"[{moves: e4}, {moves: e4, goal: mate in 1}]", "goal-not-met"},
           {"[{moves: e4, id: ../escape}]", "bad-value"},
           {"[{moves: e4, id: a}, {moves: d4, id: A}]", "duplicate-id"},
           {"[{moves: e4, id: a, answer-marks: [dot e5]}, {moves: d4, id: a-answer}]", "duplicate-id"},
           {"[{moves: e4, marks: [reach e5]}]", "bad-value"},
           {"[{moves: e4, size: 2000mm}]", "limit"},
       }) {
    const Scratch scratch;
    scratch.write("a.yaml", "exercises: " + items);
    const Outcome outcome = run(scratch, "caxton figures a.yaml --format png -o f");
    ABOUT(items + outcome.err);
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.err, code));
    CHECK(run(scratch, "ls").out == "a.yaml\n");
  }
}

TEST_CASE("diagram draws what the call says") {
  for (const auto& [command, printed] : std::initializer_list<std::pair<std::string, const char*>>{
           {"caxton diagram && cat out/diagram.svg", "King e1"},
           {"caxton diagram --size 45mm -o -", R"(width="45mm" height="45mm")"},
           {"caxton diagram --moves '1 P-K4' --mark last-move --mark 'circle e4' --view black -o -",
            "side. Last move e2–e4. Marked: e4."},
           {"echo 8/8/8/3N4/8/8/8/8 | caxton diagram - --any-position --crop 'c4 f6' -o -",
            "Knight d5. Part of the board: c4–f6"},
           {"caxton diagram 4k3/8/8/8/8/8/8/4K3 --to-move black -o -", "Black to move"},
           {"caxton diagram --size 2in -o a.PDF && pdfinfo a.PDF", " 144 x 144 pts"},
           {"caxton diagram --size 2in --format eps -o new/ && cat new/diagram.eps",
            "%%BoundingBox: 0 0 144 144"},
       }) {
    const Outcome outcome = run(Scratch(), command);
    ABOUT(command + outcome.err);
    CHECK(outcome.status == 0);
    CHECK(mentions(outcome.out, printed));
  }
}

TEST_CASE("a wrong call for figures says the way out, and writes nothing") {
  struct Row {
    std::string call;
    int status;
    const char* said;
  };
  for (const Row& row : std::initializer_list<Row>{
           {"diagram 8/8/8/3N4/8/8/8/8", 1, "--any-position"},
           {"diagram 8/8", 1, "bad-fen"},
           {"diagram --moves 'e4 e4'", 1, "--moves:1:4"},
           {"diagram --mark last-move", 1, "by --moves"},
           {"diagram --crop e5", 1, "two opposite corners"},
           {"diagram --dpi 9000 -o a.png", 1, "200 megapixels"},
           {"diagram ''", 2, "leave it out"},
           {"diagram --size 45", 2, "45mm"},
           {"diagram -o a.jpg", 2, ".svg"},
           {"diagram --format png -o a.svg", 2, "--format"},
           {"figures a.yaml -o a.svg", 2, "a folder"},
           {"figures a.yaml", 2, "cannot read"},
       }) {
    const Scratch scratch;
    const Outcome outcome = run(scratch, "caxton " + row.call);
    INFO(row.call, outcome.err);
    CHECK(outcome.status == row.status);
    CHECK(mentions(outcome.err, row.said));
    CHECK(run(scratch, "ls").out.empty());
  }
}

TEST_CASE("a folder of SVG files is a piece set, drawn as vectors") {
  const Scratch scratch;
  for (const char side : {'w', 'b'}) {
    for (const char piece : {'K', 'Q', 'R', 'B', 'N', 'P'}) {
      scratch.write(
          std::string("men/") + side + piece + ".svg",
          R"(<svg xmlns="http://www.w3.org/2000/svg" width="45" height="45"><circle cx="22" cy="22" r="15" fill="#123456"/></svg>)");
    }
  }
  scratch.write("a.yaml", "style: {board: {pieces: men}}\nexercises: [{moves: e4}]");
  REQUIRE(run(scratch, "caxton figures a.yaml && caxton build a.yaml").status == 0);
  CHECK(mentions(scratch.read("out/1.svg"), "#123456"));
  scratch.write("men/bQ.svg", "<svg");
  const Outcome broken = run(scratch, "caxton build a.yaml");
  CHECK(broken.status == 1);
  CHECK(mentions(broken.err, "bQ.svg: it cannot be read as SVG"));
}

}  // namespace
}  // namespace caxton::test
