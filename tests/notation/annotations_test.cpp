#include <doctest/doctest.h>

#include "base/limits.hpp"
#include "notation/read/remarks.hpp"
#include "notation/scores.hpp"

namespace caxton {
namespace {

std::string as_pgn(const std::string& text) {
  return write_score(read_score(text, Position()).score, {Notation::Pgn});
}

std::string as_printed(const std::string& text) {
  const Score score = read_score(text, Position()).score;
  std::vector<std::string> parts;
  for (const ScoreToken& token : score_tokens(score, {})) parts.push_back(token.prefix + token.text);
  return join(parts, " ");
}

TEST_CASE("annotations keep the order in which they were typed") {
  for (const std::string text :
       {"1. e4 e5 (1...c5 2. Nf3 ⩲ {Club game}) 2. Nf3 (2. f4) {Later.} 2...Nc6 3. Bb5 Resigns {Too soon.}",
        "{diagram} {First} 1. e4 {a} ± {b} {diagram} {c} (1. d4) {d} (1. c4) 1-0 {e}",
        "1. e4 e5 (1...any) {between} (1...c5)", "1. e4 {One.\n\nTwo.} 1...e5"})
    CHECK(test::outcome_of(text) == text);
  CHECK(as_pgn("1. e4 {a} ± (1. d4) {b} Resigns 1-0 {c}") == "1. e4 {a} $16 (1. d4) {b} {Resigns} {c} 1-0");
  CHECK(test::outcome_of("1. e4 {a [#] b}") == "1. e4 {a} {diagram} {b}");
}

TEST_CASE("a remark lines up with its place in the text") {
  const std::string text =
      "1. e4 { [%clk 0:01:00] same } e5 {same} 2. Nf3 {one\n[%eval 0.3]\nline\n\n[%clk 1]\nnext}";
  const std::vector<Ply> plies = read_score(text, Position()).score.main.plies;
  CHECK(plies.at(0).annotations.at(0).where == TextRange{text.find("same"), text.find("same") + 4});
  CHECK(plies.at(1).annotations.at(0).where.begin == text.rfind("same"));
  const Annotation& last = plies.at(2).annotations.at(0);
  CHECK(last.text.size() == last.where.of(text).size());
  CHECK(tidied_remark(last.text) == "one line\n\nnext");
}

TEST_CASE("each program's request for a diagram is one") {
  for (const std::string marker :
       {"{ # }", "{[#]}", "{Diagram}", "{Diagram #}", "{Diagramm #}", "{(D)}", "$201", "$220"})
    CHECK(test::outcome_of("1. e4 " + marker) == "1. e4 {diagram}");
  CHECK(test::outcome_of("1. e4 {# 3 is next}") == "1. e4 {# 3 is next}");
}

TEST_CASE("a line may end in words") {
  for (const std::string words : {"and wins a Rook",
                                  "and White wins the Queen",
                                  "and mates in two",
                                  "and mates in 2",
                                  "mate in 3 moves",
                                  "and mate next move",
                                  "winning a piece",
                                  "with a draw",
                                  "and wins 2 Pawns",
                                  "AND WINS A ROOK",
                                  "and wins a Rook!",
                                  "and wins R for Kt",
                                  "and wins the Pawn on e5",
                                  "and wins the d5 Pawn",
                                  "und gewinnt den Bauern auf e5",
                                  "wins the Queen for a Rook",
                                  "und gewinnt die Dame",
                                  "mit Damengewinn",
                                  "nebst Matt",
                                  "y ganan",
                                  "y mate en dos",
                                  "et les Blancs gagnent",
                                  "avec gain de la Dame",
                                  "e guadagna la Donna",
                                  "e patta",
                                  "en wint de dame",
                                  "e ganham uma peça",
                                  "с выигрышем ферзя",
                                  "и мат в 2 хода"}) {
    CAPTURE(words);
    for (const std::string& text :
         {"1. e4 " + words, "1 P-K4, " + words + ".", "1. e4 " + words + " {So.}"}) {
      const ScoreReading reading = read_score(text, Position());
      CHECK(reading.faults.empty());
      CHECK(reading.score.main.closing() == words);
    }
  }
  CHECK(test::outcome_of("1. e4 — and wins") == "1. e4 and wins");
  CHECK(test::outcome_of("1. e4 (1. d4 and wins a Pawn) e5 and draws 1/2-1/2") ==
        "1. e4 (1. d4 and wins a Pawn) 1...e5 and draws 1/2-1/2");
}

TEST_CASE("a mistyped move is never taken for words") {
  for (const std::string rest :
       {"and wins Nf9", "and wins QxZ", "and wins Rd", "and wins Nff", "and wins exz", "and wins Kt-Z3",
        "and Nf9 wins", "and so on", "Nff wins", "N f6x", "with"}) {
    CAPTURE(rest);
    CHECK(read_score("1. e4 " + rest, Position()).failed());
  }
}

TEST_CASE("every numbered sign is exported with its own number, also after it was written out") {
  for (int glyph = 1; glyph < 256; ++glyph) {
    if (glyph == 201 || glyph == 220 || glyph == 221) continue;
    const std::string text = "1. e4 $" + std::to_string(glyph) + " e5";
    CHECK(as_pgn(text) == text);
    CHECK(as_pgn(test::outcome_of(text)) == text);
  }
}

TEST_CASE("signs are printed as usual, some before their move") {
  CHECK(as_printed("1. e4 $11 e5 $21 2. Nf3 $44 Nc6 $133 $139") == "1. e4 = e5 -+ 2. Nf3 =∞ Nc6 ⇆ ⨁");
  CHECK(as_printed("1. e4 $146 e5 ($142 1... c5) (1... e6 $143)") ==
        "1. e4 N 1...e5 ( ⌓ 1...c5 ) ( ≤ 1...e6 )");
  CHECK(as_printed("1. e4 $99 e5") == "1. e4 e5");
  CHECK(as_pgn("1. e4±→ e5↑ 2. Nf3⊙ (⌓2. f4 N) (= 2. d4 =/∞)") ==
        "1. e4 $16 $40 e5 $37 2. Nf3 $23 (2. f4 $142 $146) (2. d4 $144 $44)");
}

TEST_CASE("move 0, passes and spaced qualifiers are read") {
  CHECK(test::outcome_of("0. e4 e5 1. Nf3") == "1. e4 e5 2. Nf3");
  CHECK(test::outcome_of("0... Kd8 1. Kd1", "4k3/8/8/8/8/8/8/4K3 b - - 0 0") == "1...Kd8 2. Kd1");
  CHECK(numbered_side("0... Kd8") == Colour::Black);
  for (const std::string pass : {"---", "----", "––", "pass", "null", "<>"})
    CHECK(test::outcome_of("1. e4 " + pass + " 2. d4") == test::outcome_of("1. e4 -- 2. d4"));
  for (const std::string move : {"N/ 3-Q2", "N /3-Q2", "N / 3 - Q2", "N( 3 )-Q2", "N/ B 3-Q2"})
    CHECK(test::outcome_of("1 N-KB3 P-K3 2 P-Q3 P-Q3 3 " + move) == "1. Nf3 e6 2. d3 d6 3. Nfd2");
}

TEST_CASE("a tree may hold many more plies than a line") {
  std::string line;
  for (std::size_t plies = 0; plies < limits::score_plies; plies += 4) line += "Nf3 Nf6 Ng1 Ng8 ";
  std::string tree = "e4";
  for (std::size_t plies = limits::score_plies; plies < limits::tree_plies; plies += limits::score_plies)
    tree += " (" + line + ")";
  CHECK(!read_score(tree, Position()).failed());
  CHECK(read_score(tree + " (" + line + ")", Position()).faults.at(0).code == Code::Limit);
  CHECK(read_score("Nc3 Nc6 Nb1 Nb8 e4 (" + line + ")", Position()).faults.at(0).code == Code::Limit);
}

TEST_CASE("of very many faults the gravest are listed, and the rest counted") {
  std::string text = "1. e4";
  for (int count = 0; count < 500; ++count) text += " (1. d4 7. d5)";
  const ScoreReading reading = read_score(text + " Ke3", Position());
  REQUIRE(reading.faults.size() == 201);
  CHECK(reading.faults.at(199).message == "this score has 301 more faults, which are not listed");
  CHECK(reading.faults.back().code == Code::IllegalMove);
}

TEST_CASE("a plain comment gives its markup back, unless it was edited") {
  const std::string comment = plain_comment("A weak f7.", "A **weak** @f7.");
  CHECK(test::outcome_of("1. e4 {" + comment + "}") == "1. e4 {A **weak** @f7.}");
  CHECK(test::outcome_of("1. e4 {Not " + comment + "}") == "1. e4 {Not A weak f7.}");
}

}  // namespace
}  // namespace caxton
