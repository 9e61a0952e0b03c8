#include "cli/quizzes.hpp"

namespace caxton::test {
namespace {

const std::string club_games = R"([White "Ann"] [Black "Bo"]
1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Nc3 Nxh5 0-1

[White "Cy"] [Black "Ann"]
1. e4 e5 2. Ke3 1-0

[White "Bo"] [Black "Cy"]
1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0
)";

}  // namespace

TEST_CASE("find goes on after a bad game, and gives the same with any number of jobs") {
  const Scratch scratch;
  scratch.write("club.pgn", club_games);
  const Outcome one = run(scratch, "caxton find club.pgn --no-cache --jobs 1");
  CHECK(one.status == 1);
  CHECK(mentions(one.err, "club.pgn:5:"));
  for (const char* part : {"solution: 4. Qxf7#", "played 4. Nc3", "goal: mate in 2"})
    CHECK(mentions(one.out, part));
  CHECK_FALSE(mentions(one.out, "solution: 7. Nd5#"));
  CHECK(run(scratch, "caxton find club.pgn --jobs 2").out == one.out);
  CHECK(run(scratch, "caxton find club.pgn").out == one.out);
  scratch.write("found.yaml", one.out);
  CHECK(run(scratch, "caxton check --strict found.yaml").status == 0);
}

TEST_CASE("solitaire chess has a row for each of the side's moves") {
  const Scratch scratch;
  scratch.write("club.pgn", club_games.substr(club_games.rfind("[White")));
  scratch.write("a.yaml",
                "notation: algebraic\ncontent:\n  - solitaire: {pgn: club.pgn, side: white, from: 5}");
  const std::string page = output_of(scratch, "caxton build a.yaml --strict -o - | pdftotext -layout - -");
  const std::size_t table = page.find("Played");
  REQUIRE(table != std::string::npos);
  for (const char* move : {"Nxe5", "Bxf7+", "Nd5#", "Masterly"}) {
    CHECK(mentions(page, move));
    CHECK(page.find(move) > table);
  }
}

}  // namespace caxton::test
