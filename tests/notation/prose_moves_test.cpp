#include "notation/read/prose_moves.hpp"

#include <doctest/doctest.h>

namespace caxton {
namespace {

TEST_CASE("moves are found in a sentence, and plain words are not") {
  const std::vector<std::pair<std::string_view, std::string_view>> rows{
      {"if 2...KxQ 3 R-R3 mate, then", "[2...KxQ][3 R-R3 mate]"},
      {"After 1. e4 e5 2. Nf3. Or 2. Bc4!", "[1. e4][e5][2. Nf3][2. Bc4!]"},
      {"(not 12…Nf6? 13.Qxf7#)", "[12…Nf6?][13.Qxf7#]"},
      {"If 4...P x P; 5 B x B P wins", "[4...P x P][5 B x B P]"},
      {"then . . . K-R5 and P-Q4", "[. . . K-R5][P-Q4]"},
      {"1...K-B7 or Kt6 2 Q-B3", "[1...K-B7][Kt6][2 Q-B3]"},
      {"5 PxP e.p. and 6 O-O.", "[5 PxP e.p.][6 O-O]"},
      {"5 PxP e.p.§, K-B1", "[5 PxP e.p.§][K-B1]"},
      {"by N-Q2-B1", "[N-Q2-B1]"},
      {"in 1924 B. Smith", ""},
      {"plan B4", ""},
      {"print 2 A4 pages, 3 de luxe", ""},
      {"he won 2 castles 1-0 and scored 3.5 points", ""},
  };
  for (const auto& [text, expected] : rows) {
    std::string found;
    for (const ProseMove& move : find_prose_moves(text, {0, text.size()}, {}))
      found += "[" + std::string(move.where.of(text)) + "]";
    CHECK(found == std::string(expected));
  }
}

TEST_CASE("a square is algebraic or descriptive") {
  CHECK(read_square("e4") == parse_square("e4"));
  CHECK(read_square("B3") == parse_square("b3"));
  CHECK(read_square("KB3") == parse_square("f3"));
  CHECK(read_square("QKt sq", Colour::Black) == parse_square("b8"));
  CHECK(!read_square("Kt3"));
  CHECK(squares_named("Kt3").count() == 2);
  CHECK(!squares_named("K9"));
}

}  // namespace
}  // namespace caxton
