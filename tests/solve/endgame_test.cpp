#include <doctest/doctest.h>

#include <utility>

#include "base/fatal_error.hpp"
#include "base/parallel.hpp"
#include "solve/tablebase/dtm_tablebase.hpp"
#include "solve/tablebase/syzygy_tablebase.hpp"
#include "support/folders.hpp"
#include "support/machine.hpp"
#include "support/positions.hpp"

using namespace caxton;
using namespace caxton::test;

namespace {

std::string result_in_words(ProbeResult result) {
  if (result.wdl == Wdl::Draw) return "draw";
  return (result.wdl == Wdl::Win ? "win " : "loss ") + std::to_string(result.dtm.value());
}

/// Legal positions with these pieces, given as FEN letters.
std::vector<Position> scattered(std::string_view pieces, std::size_t count) {
  std::mt19937 random(7);
  std::vector<Position> positions;
  while (positions.size() < count) {
    Setup setup{.turn = both_colours[random() % 2]};
    for (const char letter : pieces)
      setup.board.put(piece_from_letter(letter).value(), static_cast<Square>(random() % 64));
    if (const auto position = Position::from(setup)) positions.push_back(*position);
  }
  return positions;
}

/// A table in which every result follows from those one move on is right.
void check_consistent(Tablebase& tables, const Position& position) {
  const Move best = tables.best_move(position);
  const ProbeResult expected = !best.is_null()       ? tables.probe_move(position, best)
                               : position.in_check() ? ProbeResult{Wdl::Loss, 0}
                                                     : ProbeResult{};
  if (tables.probe(position) != expected) FAIL_CHECK(to_fen(position.setup()));
}

Tablebase& corpus_tables() {
  static Machine world(build_path("test-cache"));
  static DtmTablebase tables(world);
  return tables;
}

}  // namespace

TEST_CASE("every result in a table follows from the results one move on") {
  DtmTablebase tables(machine());
  for (const char* pieces : {"KkP", "Kkp", "KkR", "Kkq", "KkNn"}) {
    for (const Position& position : scattered(pieces, 3000)) check_consistent(tables, position);
  }
  CHECK(result_in_words(tables.probe(position_of("k7/8/1K6/8/8/8/8/7R w"))) == "win 1");
  CHECK(result_in_words(tables.probe(position_of("k7/8/K7/P7/8/8/8/8 w"))) == "draw");
  CHECK(tables.probe(position_of("4k3/8/4K3/4P3/8/8/8/8 b")).wdl == Wdl::Loss);
  CHECK(to_uci(tables.best_move(position_of("8/k1P5/2K5/8/8/8/8/8 w"))) == "c7c8r");
}

TEST_CASE("no table covers five pieces, or a right to castle") {
  CHECK(DtmTablebase(machine()).covers(position_of("4k3/8/8/8/8/8/8/4K2R w -")));
  CHECK_FALSE(DtmTablebase(machine()).covers(position_of("4k3/8/8/8/8/8/8/4K2R w K")));
  CHECK_FALSE(DtmTablebase(machine()).covers(position_of("4k3/8/8/8/8/8/PPP5/4K3 w")));
}

TEST_CASE("a table is cached, and a damaged or unwritable cache is ignored") {
  const Scratch scratch;
  const Position position = position_of("8/8/8/4k3/8/8/8/R3K3 w -");
  const std::string right = result_in_words(DtmTablebase(machine()).probe(position));
  const auto ask = [&](const std::string& folder) {
    Machine world(scratch.path(folder));
    return result_in_words(DtmTablebase(world).probe(position));
  };
  CHECK(ask("cache") == right);
  const std::string file = "cache/endgames/KRvK";
  const std::string whole = scratch.read(file);
  CHECK(ask("cache") == right);
  const std::string blanked = std::string(whole.size() - 16, '\0') + whole.substr(whole.size() - 16);
  for (const std::string& damaged :
       {std::string(), whole.substr(0, 999), blanked, scratch.read("cache/endgames/KvK")}) {
    scratch.write(file, damaged);
    CHECK(ask("cache") == right);
    CHECK(static_cast<bool>(scratch.read(file) == whole));
  }
  scratch.write("blocked", "a file where the folder should be");
  CHECK(ask("blocked") == right);
}

TEST_CASE("an ending with Pawns solves only the files that they can reach") {
  const Scratch scratch;
  Machine world(scratch.path("cache"));
  CHECK(result_in_words(DtmTablebase(world).probe(position_of("8/8/8/8/1k6/1P6/8/1K6 w"))) == "draw");
  const std::vector<std::string> names = *world.list(scratch.path("cache/endgames"));
  CHECK(std::ranges::count_if(names, [](const std::string& name) { return name.starts_with("KPvK"); }) == 5);
}

TEST_CASE("a reflection turns a set of squares as it turns each, and can be undone") {
  for (const std::uint8_t flip : {0, 7, 56, 63}) {
    for (const Square square : Bitboard::all()) {
      for (const Reflection turned : {Reflection{flip, false}, Reflection{flip, true}}) {
        CHECK(turned.of(Bitboard(square)) == Bitboard(turned.of(square)));
        CHECK(turned.undone().of(turned.of(square)) == square);
      }
    }
  }
}

TEST_CASE("threads may ask for the same table at once") {
  DtmTablebase tables(machine());
  std::vector<std::string> answers(8);
  parallel_for(answers.size(), 4, [&](std::size_t index, unsigned) {
    answers[index] = result_in_words(tables.probe(position_of("8/k1P5/2K5/8/8/8/8/8 w")));
  });
  CHECK(std::ranges::count(answers, "win 3") == 8);
}

TEST_CASE("the tables agree with Syzygy's and Gaviota's" * doctest::test_suite("corpus")) {
  Tablebase& tables = corpus_tables();
  const auto rows = lines_of(shared_path("data/endgames/endgames.tsv"));
  REQUIRE(rows.size() == 1501);
  for (const std::string& row : std::span(rows).subspan(1)) {
    CAPTURE(row);
    const auto fields = split(row, '\t');
    // The rows are random, and a few have checks that no last move could give.
    const Position position = *Position::from(parse_fen(fields[0])->setup, LastMove::MayBeImpossible);
    const ProbeResult result = tables.probe(position);
    CHECK(result_in_words(result) == trimmed(std::string(fields[1]) + " " + std::string(fields[2])));
    std::vector<std::string> keeping;
    for (const Move move : legal_moves(position)) {
      const ProbeResult after = tables.probe_move(position, move);
      if (after.wdl == result.wdl) keeping.push_back(to_uci(move));
    }
    std::ranges::sort(keeping);
    CHECK(join(keeping, " ") == fields[3]);
  }
}

// This needs no data, but is as slow as the test above without the tables that that one has built.
TEST_CASE("en passant counts in the tables" * doctest::test_suite("corpus")) {
  Tablebase& tables = corpus_tables();
  int matters = 0;
  for (const Position& position : scattered("KkPp", 100'000)) {
    check_consistent(tables, position);
    for (const Move move : legal_moves(position)) {
      Setup setup = position.after(move).setup();
      if (!std::exchange(setup.en_passant, std::nullopt)) continue;
      matters += static_cast<int>(tables.probe(*Position::from(setup, LastMove::MayBeImpossible)).wdl !=
                                  tables.probe(position.after(move)).wdl);
    }
  }
  CHECK(matters > 0);
}

#ifdef CAXTON_HAS_FATHOM
TEST_CASE("Syzygy tables alone give each result, and their moves reach mate" *
          doctest::test_suite("corpus")) {
  SyzygyTablebase tables(machine(), shared_path("data/syzygy"), nullptr);
  const auto rows = lines_of(shared_path("data/endgames/endgames.tsv"));
  for (const std::string& row : std::span(rows).subspan(1)) {
    CAPTURE(row);
    const auto fields = split(row, '\t');
    Position position = *Position::from(parse_fen(fields[0])->setup, LastMove::MayBeImpossible);
    REQUIRE(tables.covers(position));
    const Wdl result = tables.wdl(position);
    CHECK(result == (fields[1] == "win" ? Wdl::Win : fields[1] == "loss" ? Wdl::Loss : Wdl::Draw));
    if (result != Wdl::Win) continue;
    for (int ply = 0; ply < 400 && has_legal_move(position); ++ply)
      position = position.after(tables.best_move(position));
    CHECK(is_checkmate(position));
  }
  CHECK_FALSE(tables.covers(position_of("1K1k4/1P6/8/8/8/8/r7/2R5 w")));
}

TEST_CASE("with Syzygy tables, a result builds none of ours" * doctest::test_suite("corpus")) {
  const Scratch scratch;
  Machine world(scratch.path("cache"));
  SyzygyTablebase tables(world, shared_path("data/syzygy"), std::make_shared<DtmTablebase>(world));
  CHECK(tables.probe(position_of("7K/8/k1P5/7p/8/8/8/8 w")).wdl == Wdl::Draw);
  CHECK(tables.wdl(position_of("8/2P5/k7/7p/8/8/8/K7 w")) == Wdl::Win);
  CHECK_FALSE(world.status(scratch.path("cache/endgames")).is_folder());
}

TEST_CASE("Syzygy tables tell a win that the fifty-move rule spoils" * doctest::test_suite("corpus")) {
  SyzygyTablebase tables(machine(), shared_path("data/syzygy") + ":" + shared_path("data/syzygy-5"), nullptr);
  const Position cursed = position_of("8/8/8/B1k2n2/8/4KB2/8/8 w");
  CHECK(tables.wdl(cursed) == Wdl::Win);
  CHECK(tables.is_cursed(cursed));
  const Position blessed = cursed.after(tables.best_move(cursed));
  CHECK(tables.wdl(blessed) == Wdl::Loss);
  CHECK(tables.is_cursed(blessed));
  CHECK_FALSE(tables.is_cursed(position_of("8/8/8/4k3/8/8/8/R3K3 w -")));
}

TEST_CASE("a folder without whole Syzygy tables is refused") {
  const Scratch scratch;
  CHECK_THROWS_AS(SyzygyTablebase(machine(), scratch.path("absent"), nullptr), FatalError);
  CHECK_THROWS_AS(SyzygyTablebase(machine(), scratch.path(), nullptr), FatalError);
  scratch.write("KQvK.rtbw", std::string(80, 'x'));
  CHECK_THROWS_AS(SyzygyTablebase(machine(), scratch.path(), nullptr), FatalError);
}
#endif
