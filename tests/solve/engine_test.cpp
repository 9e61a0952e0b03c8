#include "solve/uci/engine.hpp"

#include <doctest/doctest.h>

#include "support/engines.hpp"
#include "support/machine.hpp"
#include "support/positions.hpp"
#include "support/skipping.hpp"

using namespace caxton;
using namespace caxton::test;
using namespace std::chrono_literals;

TEST_CASE("Stockfish gives the same answer after its hash is cleared") {
  if (skips_without("stockfish")) return;
  Engine engine(machine(), find_engine(machine(), "auto").value());
  const auto first = engine.analyse(Position(), 5000);
  REQUIRE(static_cast<bool>(first));
  CHECK(engine.name().starts_with("Stockfish"));

  const Position mate = position_of("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w");
  CHECK(engine.analyse(mate, 20'000)->mate == 2);
  const std::vector only{legal_move_from_uci(mate, "h2h3").value()};
  CHECK(engine.analyse(mate, 5000, only)->line.front() == only.front());

  engine.clear_hash();
  const auto again = engine.analyse(Position(), 5000);
  CHECK(again->centipawns == first->centipawns);
  CHECK(again->line == first->line);
}

TEST_CASE("an engine that fails is reported, and nothing of it is left") {
  struct Row {
    std::string on_go;
    std::string error;
  };
  const std::vector<Row> rows{
      {"exit 3", "stopped without an answer"},
      {"kill -s SEGV $$", "stopped without an answer"},
      {"echo bestmove e2e5", "gave a move that is not legal"},
      {"echo bestmove", "gave a move that is not legal"},
      {"echo bestmove e2e4", "gave no score"},
      {"echo info score cp many pv e2e4; echo info score mate 0 pv e2e4; echo bestmove e2e4",
       "gave no score"},
      {"echo info score cp 9 pv e7e5; echo info score cp -2147483648 pv e2e4; echo bestmove e2e4",
       "gave no score"},
      {"echo info depth 1 nodes 20 score cp 5 pv e2e4; echo bestmove e2e4", "stopped far short of its nodes"},
      {"cat /dev/zero", "does not speak UCI"},
      {"sleep 600", "did not answer in time"},
      {"yes info string thinking", "did not answer in time"},
  };
  for (const Row& row : rows) {
    CAPTURE(row.on_go);
    const Scratch scratch;
    Engine engine(machine(), stand_in_engine(scratch, row.on_go),
                  row.error.ends_with("in time") ? 300ms : 60s);
    const auto analysis = engine.analyse(Position(), 1000);
    REQUIRE_FALSE(static_cast<bool>(analysis));
    CHECK(analysis.error() == row.error);
    if (scratch.has("pid")) CHECK(ends_soon(scratch.read("pid")));
  }
}

TEST_CASE("a program that is no engine is reported") {
  const Scratch scratch;
  for (const std::string& path : {scratch.path("absent"), scratch.path(), scratch.write("text", "1. e4")})
    CHECK(Engine(machine(), path).analyse(Position(), 1000).error().starts_with("could not be started"));
  CHECK(Engine(machine(), find_engine(machine(), "true").value()).analyse(Position(), 1000).error() ==
        "stopped without an answer");
  CHECK_FALSE(find_engine(machine(), "none").has_value());
}

TEST_CASE("a large search that ends as its score swings is made again") {
  const Scratch scratch;
  Engine engine(machine(), stand_in_engine(scratch,
                                           "echo info score cp ${score:-0} pv e2e4; score=-400;"
                                           "echo info score cp -300 upperbound pv e2e4; echo bestmove e2e4"));
  CHECK(engine.analyse(Position(), 200'000)->centipawns == -400);
}

TEST_CASE("a bound is no score, and a line that is cut short is completed") {
  const Scratch scratch;
  Engine engine(
      machine(),
      stand_in_engine(
          scratch,
          "echo info score cp 20 pv e2e4 e7e5 g1f3; echo info score cp 30 lowerbound pv d2d4;"
          "echo info score cp 10 pv e2e4; echo info score cp -90 upperbound pv e2e4; echo bestmove e2e4"));
  const auto analysis = engine.analyse(Position(), 1000);
  REQUIRE(static_cast<bool>(analysis));
  CHECK(analysis->centipawns == 10);
  CHECK(analysis->line.size() == 3);
}

TEST_CASE("an engine is started again after it has died") {
  const Scratch scratch;
  Engine engine(
      machine(),
      stand_in_engine(
          scratch,
          "mkdir \"$0.died\" && exit; echo info depth 3 score cp 25 pv e2e4 e7e5 zz; echo bestmove e2e4"));
  CHECK_FALSE(static_cast<bool>(engine.analyse(Position(), 1000)));
  const auto analysis = engine.analyse(Position(), 1000);
  REQUIRE(static_cast<bool>(analysis));
  CHECK(analysis->centipawns == 25);
  CHECK(analysis->line.size() == 2);
  CHECK(engine.name() == "Stand-in 1");
}

TEST_CASE("an engine that does not count nodes is stopped, and its later scores are not read") {
  const std::string searches =
      "echo info depth 5 nodes 900 score cp 11 pv e2e4; echo info depth 6 nodes 2500 score cp 22 pv e2e4";
  const std::string stops = ";; stop) echo info depth 7 nodes 9000 score cp 33 pv d2d4; echo bestmove d2d4";
  const std::string ends_at_once = "echo info depth 1 nodes 20 score cp 5 pv e2e4; echo bestmove e2e4";
  const std::string knows_only_depth =
      "case $rest in depth*) " + searches + ";; *) " + ends_at_once + ";; esac";
  for (const std::string& on_go : {searches, knows_only_depth}) {
    const Scratch scratch;
    const auto analysis =
        Engine(machine(), stand_in_engine(scratch, on_go + stops)).analyse(Position(), 1000);
    REQUIRE(static_cast<bool>(analysis));
    CHECK(analysis->centipawns == 22);
  }
}

TEST_CASE("the scores of an old Stockfish are put on the new scale") {
  for (const auto& [name, centipawns] : {std::pair{"Stockfish 14.1", 208},
                                         {"Stockfish 15", 208},
                                         {"Stockfish 15.1", 361},
                                         {"Stockfish dev-2024", 361},
                                         {"Other 9", 361}}) {
    const Scratch scratch;
    const std::string path = stand_in_engine(scratch, "echo info score cp 361 pv e2e4; echo bestmove e2e4");
    scratch.write("engine", replace_all(scratch.read("engine"), "Stand-in 1", name));
    CHECK(Engine(machine(), path).analyse(Position(), 1000)->centipawns == centipawns);
  }
}
