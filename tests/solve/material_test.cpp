#include <doctest/doctest.h>

#include "solve/material/material_search.hpp"
#include "support/positions.hpp"

namespace caxton {

TEST_CASE("a move loses by exchange only where the piece can really be taken at a profit") {
  struct Row {
    const char* fen;
    const char* move;
    bool loses;
  };
  for (const Row& row : {
           Row{"4k3/2p5/3p4/8/8/8/8/3QK3 w", "d1d6", true},
           Row{"4k3/2p5/3n4/8/8/B7/8/4K3 w", "a3d6", false},    // An even trade.
           Row{"3rk3/8/3n4/8/8/8/3R4/3RK3 w", "d2d6", false},   // The second Rook takes back.
           Row{"k7/1p6/2n5/8/8/5B2/8/2R1K3 w", "c1c6", true},   // The Bishop does not make up for it.
           Row{"1k6/1p6/2n5/8/8/8/8/1RR1K3 w", "c1c6", false},  // The Pawn is pinned.
           Row{"4k3/1p6/2p5/4N3/8/8/8/4RK2 w", "e5c6", false},  // It unmasks a check.
       }) {
    const Position position = test::position_of(row.fen);
    INFO(std::string(row.fen));
    CHECK(see_is_negative(position, legal_move_from_uci(position, row.move).value()) == row.loses);
  }
}

TEST_CASE("the material search sees forks, sacrifices and stalemate") {
  struct Row {
    const char* fen;
    int points;
    int depth;
    const char* move;  ///< "0000" if there is none.
  };
  for (const Row& row : {
           Row{"2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w", 6, 1, "d5e7"},
           Row{"2q3k1/p4pp1/1p1b3p/3N4/8/7P/P4PP1/6K1 w", 6, 5, "0000"},
           Row{"2r3k1/2q2ppp/8/8/8/8/4QPPP/4R1K1 w", 9, 1, "e2e8"},
           Row{"8/2q1P1k1/8/8/8/8/P7/7K w", 9, 1, "e7e8n"},
           Row{"k7/P7/PP6/8/8/8/1r6/K7 w", 5, 1, "0000"},
       }) {
    const Position position = test::position_of(row.fen);
    Budget budget(1'000'000);
    MaterialSearch search(MaterialTarget(position, Colour::White, row.points), budget);
    INFO(std::string(row.fen));
    const auto finding = search.search(position, row.depth);
    CHECK(finding.answer != Answer::Unknown);
    CHECK(to_uci(finding.move()) == row.move);
  }
}

}  // namespace caxton
