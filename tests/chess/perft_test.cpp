#include <doctest/doctest.h>

#include "support/folders.hpp"
#include "support/positions.hpp"

namespace caxton {

TEST_CASE("perft matches the published counts") {
  CHECK(perft(Position(), 4) == 197'281);
  CHECK(perft(test::position_of("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 3) ==
        97'862);
  CHECK(perft(test::position_of("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 5) == 674'624);
}

TEST_CASE("perft matches the suite, up to twenty million leaves a count" * doctest::test_suite("corpus")) {
  for (const std::string& line : test::lines_of(test::shared_path("data/perft/perft.epd"))) {
    const std::vector<std::string_view> fields = split(line, ';');
    const Position position = *Position::from(parse_fen(fields[0])->setup, LastMove::MayBeImpossible);
    for (const std::string_view field : std::span(fields).subspan(1)) {
      const std::vector<std::string_view> words = split_words(field);
      const std::uint64_t leaves = std::stoull(std::string(words[1]));
      INFO(line);
      if (leaves <= 20'000'000) CHECK(perft(position, *parse_int(words[0].substr(1))) == leaves);
    }
  }
}

}  // namespace caxton
