#include "document/pieces.hpp"

#include <doctest/doctest.h>

#include "chess/fen.hpp"

namespace caxton {
namespace {

/// The first field of a FEN, or else the messages.
std::string placement_from(const std::string& white, const std::string& black, const std::string& rows = "",
                           Language language = Language::English) {
  Diagnostics diagnostics;
  const auto board = read_pieces({{{SourceText{white}, SourceText{black}}}, {rows}}, language, diagnostics);
  std::vector<std::string> messages;
  for (const Diagnostic& diagnostic : diagnostics.all()) messages.push_back(diagnostic.message);
  return board ? std::string(split_words(to_fen({*board}))[0]) : join(messages, "; ");
}

TEST_CASE("pieces are listed in many ways") {
  const std::string placement = "6k1/6pp/8/8/8/8/PP6/1R1Q1RK1";
  const std::vector<std::pair<std::string, std::string>> rows{
      {"Kg1 Qd1 Rb1 Rf1 a2 b2", "Kg8 g7 h7"},
      {"kg1, qd1, rb1, rf1, pa2, Pb2 (6)", "KG8 G7 H7"},
      {"♔g1 ♕d1 ♖b1 ♖f1 ♙a2 ♙b2", "♚g8; ♟g7; ♟h7."},
      {"K g1 Q d1 Rs b1 f1 Pawns a2, b2", "King on g8, Pawns on g7 and h7"},
      {"Kg1, Qd1, Rb1, Rf1, Ps: a2 b2", "K at KKt1, P at KKt2, P at KR2"},
      {"K at KN1, Q at Q1, Rs at QN1, KB1, Ps at QR2 and QN2", "K. at K. Kt's sq., Pawns at K Kt 2, K R 2"},
  };
  for (const auto& [white, black] : rows) CHECK(placement_from(white, black) == placement);
  CHECK(placement_from("Rg1 Dd1 Tb1 Tf1 a2 b2", "R g8 g7 h7", "", Language::French) == placement);
  CHECK(placement_from("Bb2 b3", "bb7 b6") == "8/1b6/1p6/8/8/1P6/1B6/8");
}

TEST_CASE("each fault in a list is reported") {
  CHECK(
      placement_from("Kg1 Zb2 a9", "Z at K4") ==
      R"("Zb2" is not a piece on a square; "a9" is not a piece on a square; "Z at K4" is not a piece on a square)");
  CHECK(placement_from("K at B1", "") == R"("B1" can be KB1 or QB1)");
  CHECK(placement_from("Kg1", "K at KKt8") == R"("KKt8" names g1, where White's King stands already)");
  // After descriptive squares "QB2" is one too, and not a Queen.
  CHECK(placement_from("K at K1, Ps at QR2, QB2", "") == "8/8/8/8/8/8/P1P5/4K3");
}

TEST_CASE("a board is drawn in rows") {
  const std::string placement = "4k3/8/8/8/8/8/8/R3K3";
  const auto board = [](const std::string& top, const std::string& empty, const std::string& bottom) {
    std::string text = top;
    for (int rank = 0; rank < 6; ++rank) text += empty;
    return placement_from("", "", text + bottom);
  };
  CHECK(board("....k...\n", "........\n", "R...K...\n") == placement);
  CHECK(board("....k... ", "........ ", "R...K...") == placement);
  CHECK(board(". . . . ♚ . . .\n", "- - - - - - - -\n", "♖…♔…") == placement);
  CHECK(board("+--------+\n8 |....k...|\n", "|........|\n", "1 |R...K...|\n  abcdefgh") == placement);
  CHECK(board("4k3/", "8/", "R3K3") == placement);
  CHECK(board("....k..\n", "........\n", "R...X...") ==
        R"(the row for rank 8 has 7 squares; "X" is not a piece)");
  CHECK(board("", "........\n", "R...K...") == "the board has 7 rows, not eight");
}

}  // namespace
}  // namespace caxton
