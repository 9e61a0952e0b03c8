#include <doctest/doctest.h>

#include <utility>

#include "base/parallel.hpp"
#include "solve/tablebase/endgames.hpp"
#include "support/folders.hpp"
#include "support/positions.hpp"

using namespace caxton;
using namespace caxton::test;

namespace {

std::string fate_in_words(Fate fate) {
  return fate.is_draw() ? "draw" : (fate.is_win() ? "win " : "loss ") + std::to_string(fate.plies());
}

/// Legal positions with these men, given as FEN letters.
std::vector<Position> scattered(std::string_view men, std::size_t count) {
  std::mt19937 random(7);
  std::vector<Position> positions;
  while (positions.size() < count) {
    Setup setup{.turn = both_colours[random() % 2]};
    for (const char letter : men)
      setup.board.put(piece_from_letter(letter).value(), static_cast<Square>(random() % 64));
    if (const auto position = Position::from(setup)) positions.push_back(*position);
  }
  return positions;
}

/// A table in which every fate follows from those one move on is right.
void check_consistent(Endgames& endgames, const Position& position) {
  const Move best = endgames.best_move(position);
  const Fate expected = !best.is_null()       ? endgames.fate_of_move(position, best)
                        : position.in_check() ? Fate::mate_in_plies(0)
                                              : Fate{};
  if (endgames.fate(position).byte() != expected.byte()) FAIL_CHECK(to_fen(position.setup()));
}

Endgames& corpus_endgames() { return Endgames::shared(build_path("test-cache"), available_cores()); }

}  // namespace

TEST_CASE("every fate in a table follows from the fates one move on") {
  Endgames endgames("");
  for (const char* men : {"KkP", "Kkp", "KkR", "Kkq", "KkNn"}) {
    for (const Position& position : scattered(men, 3000)) check_consistent(endgames, position);
  }
  CHECK(fate_in_words(endgames.fate(position_of("k7/8/1K6/8/8/8/8/7R w"))) == "win 1");
  CHECK(fate_in_words(endgames.fate(position_of("k7/8/K7/P7/8/8/8/8 w"))) == "draw");
  CHECK(endgames.fate(position_of("4k3/8/4K3/4P3/8/8/8/8 b")).is_loss());
  CHECK(to_uci(endgames.best_move(position_of("8/k1P5/2K5/8/8/8/8/8 w"))) == "c7c8r");
}

TEST_CASE("no table covers five men, or a right to castle") {
  CHECK(Endgames::cover(position_of("4k3/8/8/8/8/8/8/4K2R w -")));
  CHECK_FALSE(Endgames::cover(position_of("4k3/8/8/8/8/8/8/4K2R w K")));
  CHECK_FALSE(Endgames::cover(position_of("4k3/8/8/8/8/8/PPP5/4K3 w")));
}

TEST_CASE("a table is cached, and a damaged or unwritable cache is ignored") {
  const Scratch scratch;
  const Position position = position_of("8/8/8/4k3/8/8/8/R3K3 w -");
  const std::string right = fate_in_words(Endgames("").fate(position));
  const auto ask = [&](const std::string& folder) {
    return fate_in_words(Endgames(scratch.path(folder)).fate(position));
  };
  CHECK(ask("cache") == right);
  const std::string file = "cache/endgames/KRvK-1";
  const std::string whole = scratch.read(file);
  CHECK(ask("cache") == right);
  const std::string blanked = std::string(whole.size() - 16, '\0') + whole.substr(whole.size() - 16);
  for (const std::string& damaged :
       {std::string(), whole.substr(0, 999), blanked, scratch.read("cache/endgames/KvK-1")}) {
    scratch.write(file, damaged);
    CHECK(ask("cache") == right);
    CHECK(static_cast<bool>(scratch.read(file) == whole));
  }
  scratch.write("blocked", "a file where the folder should be");
  CHECK(ask("blocked") == right);
}

TEST_CASE("threads may ask for the same table at once") {
  Endgames endgames("", 2);
  std::vector<std::string> answers(8);
  parallel_for(answers.size(), 4, [&](std::size_t index, unsigned) {
    answers[index] = fate_in_words(endgames.fate(position_of("8/k1P5/2K5/8/8/8/8/8 w")));
  });
  CHECK(std::ranges::count(answers, "win 3") == 8);
}

TEST_CASE("the tables agree with Syzygy's and Gaviota's" * doctest::test_suite("corpus")) {
  Endgames& endgames = corpus_endgames();
  const auto rows = lines_of(shared_path("data/endgames/endgames.tsv"));
  REQUIRE(rows.size() == 1501);
  for (const std::string& row : std::span(rows).subspan(1)) {
    CAPTURE(row);
    const auto fields = split(row, '\t');
    // The rows are random, and a few have checks that no last move could give.
    const Position position = *Position::from(parse_fen(fields[0])->setup, LastMove::MayBeImpossible);
    const Fate fate = endgames.fate(position);
    CHECK(fate_in_words(fate) == trimmed(std::string(fields[1]) + " " + std::string(fields[2])));
    std::vector<std::string> keeping;
    for (const Move move : legal_moves(position)) {
      const Fate after = endgames.fate_of_move(position, move);
      if (after.is_win() == fate.is_win() && after.is_loss() == fate.is_loss())
        keeping.push_back(to_uci(move));
    }
    std::ranges::sort(keeping);
    CHECK(join(keeping, " ") == fields[3]);
  }
}

// This needs no data, but is as slow as the test above without the tables that that one has built.
TEST_CASE("en passant counts in the tables" * doctest::test_suite("corpus")) {
  Endgames& endgames = corpus_endgames();
  int matters = 0;
  for (const Position& position : scattered("KkPp", 100'000)) {
    check_consistent(endgames, position);
    for (const Move move : legal_moves(position)) {
      Setup setup = position.after(move).setup();
      if (!std::exchange(setup.en_passant, std::nullopt)) continue;
      matters += static_cast<int>(endgames.fate(*Position::from(setup, LastMove::MayBeImpossible)).is_win() !=
                                  endgames.fate(position.after(move)).is_win());
    }
  }
  CHECK(matters > 0);
}
