#include <doctest/doctest.h>

#include "notation/scores.hpp"

namespace caxton {
namespace {

struct SpellingRow {
  std::string_view fen;
  std::string_view uci;
  std::vector<std::string_view> spellings;
};

constexpr std::string_view two_rooks = "4k3/R7/8/8/8/8/8/R3K3 w - - 0 1";
constexpr std::string_view may_promote = "3r4/4P3/7k/8/8/8/8/4K3 w - - 0 1";
constexpr std::string_view may_castle_both_ways = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

const std::vector<SpellingRow> spelling_rows{
    {"",
     "e2e4",
     {"P-K4",
      "P–K4",
      "P—K4",
      "P--K4",
      "P - K 4",
      "P to K4",
      "p-k4",
      "P. to K's 4th.",
      "PK4",
      "Pawn to King’s fourth",
      "KP-K4",
      "P\u00A0-\u00A0K4",
      "P\u2060–\u2060K4",
      "e4",
      "E4",
      "e2e4",
      "e2-e4",
      "E2-E4",
      "e2 - e4",
      "Pe4",
      "е4"}},
    {"", "g1f3", {"Kt-KB3", "N-KB3",      "S-KB3",  "Kt - K B 3", "KKt-B3", "K. Kt. to B's 3d.",
                  "kt-kb3", "KT-KB3",     "♘-KB3",  "Nf3",        "nf3",    "NF3",
                  "Ngf3",   "N1f3",       "Ng1-f3", "Ng1–f3",     "g1f3",   "♘f3",
                  "♞f3",    "♘\uFE0E f3", "Sf3",    "Ktf3",       "N-f3"}},
    {"4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1",
     "e4d5",
     {"PxP",  "P×P",  "PXP", "P x P", "P takes P", "pxp",  "KPxP", "PxQP",  "P. takes Q's P.",
      "P:P",  "exd5", "ed5", "exd",   "ed",        "e:d5", "ed5:", "e4xd5", "e4:d5",
      "e4d5", "EXD5", "Exd5"}},
    {"4k3/8/8/8/8/8/6K1/8 w - - 0 1",
     "g2h1",
     {"K-R sq", "K-R1", "K to R square", "K. to R's sq.", "K to R", "K. to his R's sq."}},
    {two_rooks,
     "a1a4",
     {"R(1)-R4", "R(R1)-R4", "R/1-R4", "R/R1-QR4", "R(at R1)-R4", "R (Q R 1) - R 4", "R at R1-R4", "R1a4",
      "Ra1a4"}},
    {"4k3/8/8/8/8/8/7K/R4R2 w - - 0 1", "a1d1", {"QR-Q1", "R(R)-Q1", "Q. R. to Q's sq.", "Rad1", "rad1"}},
    {"k7/3n4/8/8/3Q2n1/8/8/4K3 w - - 0 1",
     "d4d7",
     {"QxN/7", "QxKt(7)", "QxKt(Q7)", "Q x Kt (Q 7)", "QxQN", "Qxd7", "Q:d7", "Qd7", "QxNd7"}},
    {"7k/8/8/8/8/8/8/K5R1 w - - 0 1",
     "g1h1",
     {"R-R1ch", "R-R1 ch.", "R to R sq. (ch.)", "R-R1+", "R-R1†", "R-R1 check", "Rh1+", "Rh1 +", "Rh1ch"}},
    {"4k3/8/8/8/4N3/8/8/K3R3 w - - 0 1",
     "e4c5",
     {"N-B5 dis. ch", "N-B5 dis ch", "N-B5§", "N-B5 (disc. ch.)", "N-B5dis.ch", "Nc5+"}},
    {"4k3/8/8/8/4N3/8/8/K3R3 w - - 0 1",
     "e4f6",
     {"N-B6 dbl ch", "N-B6‡", "N-B6++", "N-B6 (dble ch.)", "Nf6++"}},
    {"6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1",
     "d1d8",
     {"R-Q8 mate", "R-Q8#", "R-Q8 Mate.", "R. mates.", "R checks", "Rd8#", "Rd8 #", "Rd8++", "Rd8 mate",
      "Rd8+"}},
    {may_promote,
     "e7e8q",
     {"P-K8(Q)", "P-K8=Q", "P-K8/Q", "P-K8Q", "P-K8 (Q)", "P to K8 Queens", "e8Q", "e8=Q", "e8(Q)", "e8q",
      "e7e8q", "e8=♕", "e8 = Q"}},
    {may_promote,
     "e7d8n",
     {"PxR(N)", "PxR(Kt)", "PxR/N", "PxR=S", "P. takes R. (becoming a Kt.)", "exd8=N", "ed8N", "e7d8n"}},
    {"8/4P3/7k/8/8/8/8/4K3 w - - 0 1", "e7e8q", {"P Queens", "P. becomes a Queen."}},
    {"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1",
     "e5d6",
     {"PxP e.p.", "PxPep", "PxP e. p.", "PxP", "P takes P (in passing)", "PxP en passant", "exd6",
      "exd6 e.p.", "exd6ep"}},
    {may_castle_both_ways,
     "e1g1",
     {"O-O", "0-0", "o-o", "O–O", "O - O", "OO", "Castles KR", "Castles (K)", "Castles on K's side.",
      "castles short", "e1g1", "e1h1", "Ke1-g1"}},
    {may_castle_both_ways,
     "e1c1",
     {"O-O-O", "0-0-0", "0-O-O", "Castles QR", "Castles (Q)", "Castles (Q. R.)", "Castles queen-side",
      "e1c1"}},
    {"4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", {"Castles", "Castles."}},
    {"", "0000", {"--", "Z0", "0000"}},
    {"4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1", "b2c3", {"bxc3", "bc3", "bc"}},
    {"4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1", "d2c3", {"Bxc3", "Bc3", "BxN", "bxn", "QBxN"}},
    {"", "e2e4", {"1 P-K4", "1. P-K4", "1.P-K4", "1.e4", "1e4", "1 . e4"}},
    {"4k3/4p3/8/8/8/8/8/4K3 b - - 0 1",
     "e7e5",
     {"1...P-K4", "1 . . . . P-K4", "1…P-K4", "1. P-K4", "1. ... e5", "...e5", "1.. e5"}},
};

TEST_CASE("each spelling of a move is read, with no warning") {
  for (const SpellingRow& row : spelling_rows) {
    for (const std::string_view spelling : row.spellings) {
      const ScoreReading reading = read_score(spelling, test::start_at(row.fen));
      const std::string outcome = write_score(reading.score, {Notation::Uci}) +
                                  (reading.faults.empty() ? "" : reading.faults[0].message);
      CHECK_MESSAGE(outcome == std::string(row.uci), std::string(spelling));
    }
  }
}

TEST_CASE("piece letters are those of the language") {
  const std::string line = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Ke2 Rb8";
  const auto rows = std::to_array<Keyword<Language>>({
      {"1. e4 e5 2. Sf3 Sc6 3. Lb5 De7 4. Ke2 Tb8", Language::German},
      {"1. e4 e5 2. Cf3 Cc6 3. Ab5 De7 4. Re2 Tb8", Language::Spanish},
      {"1. e4 e5 2. Cf3 Cc6 3. Fb5 De7 4. Re2 Tb8", Language::French},
      {"1. e4 e5 2. Cf3 Cc6 3. Ab5 De7 4. Re2 Tb8", Language::Italian},
      {"1. e4 e5 2. Pf3 Pc6 3. Lb5 De7 4. Ke2 Tb8", Language::Dutch},
      {"1. e4 e5 2. Cf3 Cc6 3. Bb5 De7 4. Re2 Tb8", Language::Portuguese},
      {"1. e4 e5 2. Кf3 Кc6 3. Сb5 Фe7 4. Крe2 Лb8", Language::Russian},
  });
  for (const auto& [text, language] : rows) {
    CHECK(test::outcome_of(text, "", language) == line);
    CHECK(write_score(read_score(line, Position()).score, {Notation::Algebraic, language}) ==
          std::string(text));
  }
  CHECK(test::outcome_of("1. е4 е5 2. Kf3 Кс6 3. Cb5 Фе7 4. Kpe2 Лb8", "", Language::Russian) == line);
  CHECK(test::outcome_of("e7e8r", may_promote, Language::French) == "1. e8=R");
  CHECK(test::outcome_of("e8D", may_promote, Language::German) == "1. e8=Q");
}

}  // namespace
}  // namespace caxton
