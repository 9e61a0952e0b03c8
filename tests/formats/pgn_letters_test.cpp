#include <doctest/doctest.h>

#include "chess/fen.hpp"
#include "support/about.hpp"
#include "support/documents.hpp"
#include "support/folders.hpp"
#include "support/machine.hpp"

namespace caxton {

TEST_CASE("a PGN game is read in English, whatever letters the document uses") {
  struct Row {
    const char* game;
    const char* item;
    const char* fen;
  };
  // In Spanish, R is the King.
  for (const auto& [game, item, fen] : std::initializer_list<Row>{
           {"[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n1. Rd1 *", "figure: {pgn: a.pgn}",
            "4k3/8/8/8/8/8/8/3RK3 b"},
           {"1. Nf3 d5 2. Rg1 *", "game: {pgn: a.pgn}", "rnbqkbnr/ppp1pppp/8/3p4/8/5N2/PPPPPPPP/RNBQKBR1 b"},
           {"1. f3 e5 2. g4 Qh4# *", "example: {pgn: a.pgn, after: 2, solution: Dh4}",
            "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b"},
           {"1. e4 e5 2. Re2 Cf6 *", "game: {pgn: a.pgn}",
            "rnbqkb1r/pppp1ppp/5n2/4p3/4P3/8/PPPPKPPP/RNBQ1BNR w"}}) {
    ABOUT(game);
    const test::Scratch scratch;
    scratch.write("a.pgn", game);
    const CheckedFile read = test::checked_yaml(read_document(
        test::machine(), scratch.write("a.yaml", std::string("input-language: es\ncontent:\n- ") + item)));
    CHECK(test::faults_of(read.diagnostics).empty());
    CHECK(to_fen(read.checked.items.at(0).diagram.value_or(Setup{})).starts_with(fen));
  }
}

TEST_CASE("so is the solution that an exercise takes from a PGN game") {
  for (const std::string goal : {"mate in 1", "all mates"}) {
    INFO(goal);
    const test::Scratch scratch;
    scratch.write("a.pgn", "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n1. Ra8# *");
    const CheckedFile read = test::checked_yaml(read_document(
        test::machine(),
        scratch.write("a.yaml", "input-language: es\nexercises:\n- {pgn: a.pgn, goal: " + goal + "}")));
    CHECK(test::faults_of(read.diagnostics).empty());
    CHECK(read.checked.items.at(0).verdict == Verdict::Proved);
  }
}

}  // namespace caxton
