#include "check/claim_rows.hpp"

using namespace caxton;
using namespace caxton::test;

TEST_CASE("a line shows just its own themes") {
  const std::vector<std::string> all{
      "fork",      "queen fork",        "knight fork",      "pawn fork",    "pin",
      "x-ray",     "discovered attack", "discovered check", "double check", "remove the guard",
      "sacrifice", "promotion",         "underpromotion",   "en passant",   "castling",
      "back rank", "smothered mate"};
  struct Row {
    const char* fen;
    const char* solution;
    std::string themes;
  };
  const std::vector<Row> rows{
      {"2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w", "Ne7+", "fork, knight fork"},
      {"2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w", "Ne7+ Kh7 Nxc8", "fork, knight fork"},
      {"5rk1/q4ppp/1pn1p3/p7/8/P2B4/4QPPP/1R4K1 w", "Qe4", "fork, queen fork"},
      {"6k1/5ppp/2n1b3/8/2PP4/8/5PPP/6K1 w", "d5", "fork, pawn fork"},
      {"4k3/p4ppp/8/4q3/8/8/P4PPP/R4K2 w -", "Re1 Qxe1+ Kxe1", "pin"},
      {"4k3/p4ppp/8/4n3/8/8/P4PPP/4R1K1 w", "f4", "pin"},
      {"8/3k3q/6p1/8/8/8/5PP1/R5K1 w", "Ra7+ Ke6 Rxh7", "x-ray"},
      {"4k3/1q3ppp/8/8/4N3/8/5PPP/4R1K1 w", "Nc5+ Kd8 Nxb7+", "discovered attack, discovered check"},
      {"4k3/5ppp/8/8/4N3/8/5PPP/4R1K1 w", "Nd6+", "discovered attack, discovered check, double check"},
      {"6k1/5ppp/5n2/3b2B1/8/7P/5PP1/3R2K1 w", "Bxf6 gxf6 Rxd5", "remove the guard"},
      {"6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#", "back rank"},
      {"2r4k/6pp/7N/3Q4/8/q7/5PPP/6K1 w", "Qg8+ Rxg8 Nf7#", "sacrifice, smothered mate"},
      {"8/k1P5/2K5/8/8/8/8/8 w", "c8=R", "promotion, underpromotion"},
      {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "en passant"},
      {"4k3/8/8/8/8/8/8/4K2R w K", "O-O", "castling"},
  };
  for (const Row& row : rows) {
    std::vector<std::string> shown;
    for (const std::string& theme : all) {
      if (check_asked({row.fen, "none", row.solution, {}, {theme}}).summary() == "legal")
        shown.push_back(theme);
    }
    CAPTURE(std::string(row.solution));
    CHECK(join(shown, ", ") == row.themes);
  }
}

TEST_CASE("a missed theme is a warning, and an unknown one is let be") {
  const std::string fen = "6k1/5ppp/8/8/8/8/8/R5K1 w";
  check_claims({{{fen, "#1", "Ra8#", {}, {"Back-Rank", "backRankMate", "my own idea"}}, "proved"},
                {{fen, "#1", "", {}, {"Smothered_Mate"}}, "proved wrong-theme"}});
  CHECK(check_asked({fen, "#1", "Ra8#", {}, {"back rank", "pins"}}).marked() == "pins");
}
