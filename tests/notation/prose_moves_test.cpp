#include "notation/prose_moves.hpp"

#include <doctest/doctest.h>

namespace caxton {
namespace {

TEST_CASE("numbered moves are found in a sentence, and plain words are not") {
  const std::vector<std::pair<std::string_view, std::string_view>> rows{
      {"if 2...KxQ 3 R-R3 mate, then", "[2 Black: 2...KxQ 3 R-R3 mate]"},
      {"After 1. e4 e5 2. Nf3. Or 2. Bc4!", "[1 White: 1. e4 e5 2. Nf3][2 White: 2. Bc4!]"},
      {"(not 12…Nf6? 13.Qxf7#)", "[12 Black: 12…Nf6? 13.Qxf7#]"},
      {"1 RxQ B-B4 loses", "[1 White: 1 RxQ B-B4]"},
      {"2 Qh7 mates, and 2 Qh5 any move loses", "[2 White: 2 Qh7][2 White: 2 Qh5]"},
      {"1 Qg6 any 2 Qh7#", "[1 White: 1 Qg6 any 2 Qh7#]"},
      {"1...K-B7 or Kt6 2 Q-B3", "[1 Black: 1...K-B7 or Kt6 2 Q-B3]"},
      {"5 PxP e.p. and 6 O-O.", "[5 White: 5 PxP e.p.][6 White: 6 O-O]"},
      {"1 e4 e5 5 Nf3", "[1 White: 1 e4 e5][5 White: 5 Nf3]"},
      {"in 1924 B. Smith", ""},
      {"plan B4", ""},
      {"print 2 A4 pages, 3 de luxe", ""},
      {"the 2 Knights move, and 1 Queen takes Pawn", ""},
      {"he won 2 castles 1-0 and scored 3.5 e4 points", ""},
  };
  for (const auto& [text, expected] : rows) {
    std::string found;
    for (const MoveStretch& stretch : find_numbered_moves(text)) {
      found += "[" + std::to_string(stretch.number) + " " + name_of(stretch.side) + ": " +
               std::string(stretch.where.of(text)) + "]";
    }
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
