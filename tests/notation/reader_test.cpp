#include <doctest/doctest.h>

#include "base/limits.hpp"
#include "notation/read/remarks.hpp"
#include "notation/read/syntax/lexer.hpp"
#include "notation/scores.hpp"

namespace caxton {
namespace {

struct ReadingRow {
  std::string_view text;
  std::string_view outcome;
  std::string_view fen;
};

void check_readings(const std::vector<ReadingRow>& rows) {
  for (const ReadingRow& row : rows) CHECK(test::outcome_of(row.text, row.fen) == std::string(row.outcome));
}

TEST_CASE("several readings are narrowed by the mark, by what follows, and by the lack of a mark") {
  check_readings({
      {"1 P-K4 P-Q4 2 B-N5ch", "1. e4 d5 2. Bb5+"},
      {"1 N-B3 P-Q4 2 P-KN3 P-K4 3 B-N2 P-QB4 4 O-O", "1. Nf3 d5 2. g3 e5 3. Bg2 c5 4. O-O"},
      {"1 P-K4 P-Q4 2 P-Q4 P-K3 3 B-N5", "1. e4 d5 2. d4 e6 3. Bg5 | warning ambiguous-move at B-N5"},
      {"1 P-K4 P-K4 2 Kt-B3", "1. e4 e5 | error ambiguous-move at Kt-B3"},
      {"1. d4 d5 2. Nf3 Nf6 3. Nd2", "1. d4 d5 2. Nf3 Nf6 | error ambiguous-move at Nd2"},
      // The fault is put at the furthest point that any reading reaches.
      {"1 N-B3 P-Q4 2 N-K5 P-K3 3 Q-R8", "1. Nf3 d5 2. Ne5 e6 | error illegal-move at Q-R8"},
      {"Castles", " | error ambiguous-move at Castles", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"},
      {"RB1", "1. Rb1", "4k3/8/8/8/8/8/7K/R1n5 w - - 0 1"},
      {"1 P-K4 P-K4 2 NKB3 NQB3 3 BB4", "1. e4 e5 2. Nf3 Nc6 3. Bc4"},
      {"1. kf2 kf8 2. bxc3", "1. Kf2 Kf8 | error ambiguous-move at bxc3",
       "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"},
      {"1. e4 e5 2. nf3 nc6 3. bc4", "1. e4 e5 2. Nf3 Nc6 3. Bc4"},
  });
}

TEST_CASE("only the position tells where one spaced move ends and the next begins") {
  check_readings({
      {"B. takes Q. R. P. takes B.", "1. Bxg6 hxg6", "k7/7p/6q1/8/8/3B4/8/K7 w - - 0 1"},
      {"B. takes Q. R. P. takes B.", "1. Bxb5 cxb5", "7k/8/2p5/1r6/8/3B4/8/K7 w - - 0 1"},
      {"Castles K R - Q 1", "1. O-O Rhd8", "r6r/4k3/8/8/8/8/8/4K2R w K - 0 1"},
  });
}

TEST_CASE("a fallback or a false mark is read, and reported") {
  check_readings({
      {"1. e4+", "1. e4 | warning wrong-mark at e4+"},
      {"1. Nxf3", "1. Nf3 | warning wrong-mark at Nxf3"},
      {"1. e4 e5 2. Qh5 Nc6 3. Qxf7#", "1. e4 e5 2. Qh5 Nc6 3. Qxf7+ | error wrong-mark at Qxf7#"},
      {"P-K8", "1. e8=Q | warning ambiguous-move at P-K8", "8/4P3/7k/8/8/8/8/4K3 w - - 0 1"},
      {"R-Q", "1. Rd1 | warning ambiguous-move at R-Q", "4k3/8/8/8/8/8/7K/R7 w - - 0 1"},
      {"1 P-K4 P-Q4 2 PxP P-K3 3 KPxP", "1. e4 d5 2. exd5 e6 3. dxe6 | warning ambiguous-move at KPxP"},
      {"KR-B4", "1. Rcc4 | warning ambiguous-move at KR-B4", "4k3/8/2R5/8/R4p2/5P2/7K/8 w - - 0 1"},
      // The Knight from g1 is the King's, though he now stands nearer the Queen's wing.
      {"1 N-KB3 P-KR3 2 N-Q4 P-KR4 3 N-N5 P-R5 4 P-Q3 P-R6 5 N-Q2 P-KN3 6 N-K4 P-N4 7 KN-B3",
       "1. Nf3 h6 2. Nd4 h5 3. Nb5 h4 4. d3 h3 5. Nd2 g6 6. Ne4 g5 7. Nbc3"},
  });
}

TEST_CASE("numbers may be left out or restart, and a wrong one is a warning") {
  constexpr std::string_view at_twelve = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 12";
  check_readings({
      {"e4 Kd7, e5; Ke6", "12. e4 Kd7 13. e5 Ke6", at_twelve},
      {"1 e4 Kd7 2 e5", "1. e4 Kd7 2. e5", at_twelve},
      {"11 e4 Kd7 12 e5", "12. e4 Kd7 13. e5 | warning wrong-number at 11", at_twelve},
      {"31. e4 Kd7", "31. e4 Kd7", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"},
      {"1. P-K4 1. P-K4", "1. e4 e5"},
      {"1. d4 d5 3. c4 e6 4. Nc3", "1. d4 d5 2. c4 e6 3. Nc3 | warning wrong-number at 3."},
      {"1. d4 d5 1. c4 e6 3. Nc3", "1. d4 d5 2. c4 e6 3. Nc3 | warning wrong-number at 1."},
      {"1...e5", " | error wrong-side at 1..."},
      {"1 P-K4 P-K4 3 B-N5 P-QR3\n2 N-KB3 N-QB3 4 B-R4 Resigns",
       "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Resigns"},
      {"1 e4 e5 3 Bb5 a6 5 O-O 1-0\n2 Nf3 Nc6 4 Ba4 Nf6",
       "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O 1-0"},
  });
  CHECK(numbered_side(" {Look.} 1 . . . P-K4") == Colour::Black);
  CHECK(numbered_side("1 P-K4") == Colour::White);
  CHECK(!numbered_side("0-0"));
}

TEST_CASE("variations, remarks and closings are kept") {
  check_readings({
      {"{Now} 1 e4 $5 {good\n play} {too} (1 d4 (1 c4 ±) d5 =) e5?! (best) 2 Nf3 += Nc6 and wins",
       "{Now} 1. e4!? {good play too} (1. d4 (1. c4 ±) 1...d5 =) 1...e5?! {best} 2. Nf3 += Nc6 and wins"},
      {"1 P-K4 ! P-K4 2 Black resigns ½–½", "1. e4! e5 Black resigns 1/2-1/2"},
      {"1. e4+- *", "1. e4 +-"},
      {"1. e4 {[%clk 0:01:00]} e5 {see {ref 3}} {diagram}", "1. e4 e5 {see {ref 3}} {diagram}"},
      {"1. e4 (1. d4", "1. e4 (1. d4) | error syntax at ("},
      {"1. e4) e5", "1. e4 | error syntax at )"},
      {"1. e4 {open", "1. e4 | error syntax at {"},
      {"(1. d4) 1. e4", " | error syntax at ("},
      {"1. e4 1-0 1. d4", "1. e4 1-0 | error syntax at d4"},
      {"1. e4 (1. e5) (1. Zz9) e5 2. Ke3",
       "1. e4 e5 | error illegal-move at e5 | error unreadable-move at Zz9 | error illegal-move at Ke3"},
  });
  const Ply drawn = read_score("e4 {[%cal Gg1f3,\nRd1h5] a [%eval 0.1][%csl Ye4][%cal ] [#]}", Position())
                        .score.main.plies[0];
  CHECK(remark_words(drawn.annotations) == "a");
  CHECK(drawn.has_diagram());
  CHECK(join(drawn_marks(drawn.drawing), ", ") == "arrow g1 f3 green, arrow d1 h5 red, circle e4 yellow");
}

TEST_CASE("a wild card stands for several moves, and the line must hold for each") {
  constexpr std::string_view ladder = "8/8/7k/R7/1R6/8/8/K7 w - - 0 1";
  check_readings({
      {"1 Rb6+ any 2 Ra7+", "1. Rb6+ any 2. Ra7+", ladder},
      {"1 R-N6ch K moves 2 R-R7ch", "1. Rb6+ K moves 2. Ra7+", ladder},
      {"1 R-N6ch K-R2 or Kt2 2 R-R7ch", "1. Rb6+ Kh7 or Kg7 2. Ra7+", ladder},
      {"1 Rb6+ Kh7 or g7", "1. Rb6+ Kh7 or Kg7", ladder},
      {"1 Rb6+ any 2 Rh5+", "1. Rb6+ any 2. Rh5 | warning wrong-mark at Rh5+", ladder},
      {"1 Rb6+ Q moves", "1. Rb6+ | error illegal-move at Q moves", ladder},
  });
  const auto plies = read_score("1 Rb6+ any 2 Ra7+", test::start_at(ladder)).score.main.plies;
  REQUIRE(plies[1].alternatives.size() == 1);
  CHECK((plies[1].alternatives[0].implied && plies[1].alternatives[0].plies.size() == 2));
  // Beside a move with a line of its own, "any" is any other.
  const ScoreReading others = read_score("1 Rb6+ Kg7 (1...any 2 Rh5+) 2 Rg5+", test::start_at(ladder));
  CHECK(others.faults.empty());
  CHECK(read_score("1 Rb6+ any 2 Rh5+", test::start_at(ladder)).faults[0].message ==
        "after 1...Kg7, \"Rh5+\" gives no check");
}

TEST_CASE("a score past a limit is refused") {
  const auto repeated = [](std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
  };
  const auto code_of = [](const std::string& text) {
    const auto faults = read_score(text, Position()).faults;
    return std::string(faults.empty() ? "" : name_of(faults.back().code));
  };
  const std::string longest = repeated("Nf3 Nf6 Ng1 Ng8 ", limits::score_plies / 4);
  CHECK(code_of(longest) == "");
  CHECK(code_of(longest + "e4") == "limit");
  CHECK(code_of("e4" + repeated(" (e4", limits::nesting) + repeated(")", limits::nesting)) == "");
  CHECK(code_of("e4" + repeated(" (e4", limits::nesting + 1) + repeated(")", limits::nesting + 1)) ==
        "limit");
  CHECK(code_of(repeated("(", 100'000)) == "limit");
  CHECK(code_of("e4" + repeated("{}", most_lexemes)) == "limit");
  CHECK(code_of(repeated("any ", 10)) == "limit");
}

TEST_CASE("a set of moves is read from one position") {
  const MoveSetReading set = read_move_set("1. e4, Nf3 and P-Q4; e5", Position());
  CHECK(set.plies.size() == 3);
  CHECK(set.faults.size() == 1);
  CHECK(possible_readings("N-B3", Position()).size() == 2);
  CHECK(possible_readings("e4 e5", Position()).empty());
}

}  // namespace
}  // namespace caxton
