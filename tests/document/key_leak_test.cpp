#include "document/key_leak.hpp"

#include <doctest/doctest.h>

#include "chess/fen.hpp"
#include "notation/read/reader.hpp"
#include "support/about.hpp"

namespace caxton {
namespace {

std::string key_shown_in(std::string_view text, std::string_view key) {
  const Position position =
      *Position::from(parse_fen("2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w - - 0 23")->setup);
  const std::array keys{possible_readings(key, position)[0]};
  return std::string(find_key_in_text(text, position, keys).value_or(TextRange{}).of(text));
}

TEST_CASE("a key is found in a text in any notation") {
  for (const char* text : {"White missed 23. Ne7+ and drew.",
                           "1.Ne7+!",
                           "Try Ne7.",
                           "(Kt-K7ch)",
                           "N–K7 wins",
                           "♘e7",
                           "d5e7",
                           "Nd5-e7+",
                           "Se7 gewinnt",
                           "Ce7+",
                           "Pe7+",
                           "Кe7+",
                           "Ne7+=10, Nf6+=1",
                           "`Ne7`",
                           "**Ne7**",
                           "Knight to e7!",
                           "Played in 1999. Ne7 won.",
                           "Look... Ne7",
                           "23Ne7",
                           "The knight takes on e7"}) {
    ABOUT(text);
    CHECK(!key_shown_in(text, "Ne7").empty());
  }
  CHECK(key_shown_in("f4=10, g4=2", "f4") == "f4");
}

TEST_CASE("other moves and squares do not show the key") {
  for (const char* text : {"The square e7 is weak.", "After 22...Ne7", "Black threatens ...Ne7", "12. Ne7",
                           "Nf6+ fails.", "The Knight moves.", "one7", "Be7", ""}) {
    ABOUT(text);
    CHECK(key_shown_in(text, "Ne7").empty());
  }
  CHECK(key_shown_in("Rf1 is too slow.", "Kf1").empty());
  CHECK(key_shown_in("Not Nd5-f4 or Nxf4.", "f4").empty());
}

TEST_CASE("an arrow shows the move that it draws") {
  const Move move = possible_readings("Nf3", Position())[0];
  CHECK(mark_shows_move(*parse_mark("arrow g1 f3 red"), move));
  CHECK(!mark_shows_move(*parse_mark("arrow f3 g1"), move));
  CHECK(!mark_shows_move(*parse_mark("circle g1 f3"), move));
}

}  // namespace
}  // namespace caxton
