#include <doctest/doctest.h>

#include "notation/scores.hpp"

namespace caxton {
namespace {

std::string rewritten(std::string_view text, Notation notation, std::string_view fen = "") {
  const ScoreReading reading = read_score(text, test::start_at(fen));
  return reading.failed() ? reading.faults.back().message : write_score(reading.score, {notation});
}

TEST_CASE("each notation has its own look") {
  const auto rows = std::to_array<Keyword<Notation>>({
      {"1 P–K4 P–Q4 2 B–Kt5ch Kt–B3 3 PxP! (3 Kt–KB3) 3...QxP", Notation::Descriptive1945},
      {"1 P–K4 P–Q4 2 B–N5ch N–B3 3 PxP! (3 N–KB3) 3...QxP", Notation::Descriptive1947},
      {"1 P–K4 P–Q4 2 B–N5† N–B3 3 PxP! (3 N–KB3) 3...QxP", Notation::Descriptive1948},
      {"1. e4 d5 2. Bb5+ Nc6 3. exd5! (3. Nf3) 3...Qxd5", Notation::Algebraic},
      {"1. e2–e4 d7–d5 2. Bf1–b5+ Nb8–c6 3. e4xd5! (3. Ng1–f3) 3...Qd8xd5", Notation::Long},
      {"1. e4 d5 2. ♗b5+ ♘c6 3. exd5! (3. ♘f3) 3...♕xd5", Notation::Figurine},
      {"1. e4 d5 2. Bb5+ Nc6 3. exd5 $1 (3. Nf3) 3... Qxd5", Notation::Pgn},
      {"e2e4 d7d5 f1b5 b8c6 e4d5 d8d5", Notation::Uci},
  });
  for (const auto& [text, notation] : rows)
    CHECK(rewritten("e4 d5 Bb5 Nc6 ed5! (Nf3) Qd5", notation) == std::string(text));
}

TEST_CASE("descriptive is the shortest spelling that fits one move") {
  struct Row {
    std::string_view fen;
    std::string_view move;
    std::string_view in_1945;
    std::string_view in_1948;
  };
  const std::vector<Row> rows{
      {"4k3/8/8/3p4/2P1P3/8/8/4K3 w", "cxd5", "BPxP", "BPxP"},
      {"4k3/8/8/2p1p3/3P4/8/8/4K3 w", "dxc5", "PxBP", "PxBP"},
      {"k7/8/8/8/8/8/7K/1R3R2 w", "Rbd1", "QR–Q1", "QR–Q1"},
      {"4k3/R7/8/8/8/8/8/R3K3 w", "R1a4", "R(1)–R4", "R/1–R4"},
      {"k7/8/8/8/4R1R1/8/8/7K w", "Rgf4", "R(Kt4)–B4", "R/N4–B4"},
      {"k7/3n4/8/8/1n1Q4/8/8/6K1 w", "Qxd7", "QxKt(7)", "QxN/7"},
      {"4k3/8/8/8/4N3/8/8/K3R3 w", "Nc5", "Kt–B5 dis. ch", "N–B5§"},
      {"4k3/8/8/8/4N3/8/8/K3R3 w", "Nf6", "Kt–B6 dbl. ch", "N–B6‡"},
      {"3r4/4Pk2/8/8/8/8/8/4K3 w", "exd8=N", "PxR(Kt)ch", "PxR(N)†"},
      {"8/2k5/8/3pP3/8/8/8/4K3 w - d6", "exd6", "PxP e.p. ch", "PxP e.p.†"},
      {"6k1/5ppp/8/8/8/8/8/3R2K1 w", "Rd8", "R–Q8 mate", "R–Q8 mate"},
      // The lack of a check mark may not be what tells two moves apart.
      {"4k3/8/8/8/8/8/8/2B1KB2 w", "Bg5", "B–KKt5", "B–KN5"},
  };
  for (const Row& row : rows) {
    CHECK(rewritten(row.move, Notation::Descriptive1945, row.fen) == "1 " + std::string(row.in_1945));
    CHECK(rewritten(row.move, Notation::Descriptive1948, row.fen) == "1 " + std::string(row.in_1948));
  }
}

TEST_CASE("PGN has no wild cards and no words outside braces") {
  constexpr std::string_view ladder = "8/8/7k/R7/1R6/8/8/K7 w - - 0 1";
  CHECK(rewritten("1 Rb6+ any 2 Ra7+ and wins 1-0", Notation::Pgn, ladder) ==
        "1. Rb6+ Kg7 (1... Kh7 2. Ra7+) 2. Ra7+ {and wins} 1-0");
  CHECK(rewritten("1 Rb6+!!! {see {ref a}} ±", Notation::Pgn, ladder) == "1. Rb6+ $3 {see (ref a)} $16");
}

}  // namespace
}  // namespace caxton
