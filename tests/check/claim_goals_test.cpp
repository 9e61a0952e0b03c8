#include "check/claim_rows.hpp"
#include "notation/write/writer.hpp"
#include "solve/uci/engine.hpp"
#include "support/engines.hpp"
#include "support/machine.hpp"
#include "support/skipping.hpp"

using namespace caxton;
using namespace caxton::test;

namespace {

constexpr auto guarded_fork = "2q3k1/p4pp1/1p1b3p/3N4/8/7P/P4PP1/6K1 w";
constexpr auto two_rooks = "1r4k1/p4ppp/1p1r4/8/8/1P2B2P/P4PP1/2R1R1K1 w";
constexpr auto scholars_threat = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
constexpr auto endless_checks = "6k1/6p1/8/7Q/8/8/rr4PP/q4B1K w";
constexpr auto desperado = "7k/7p/8/8/8/8/2q5/K5R1 w";
constexpr auto king_in_front = "8/5k2/8/8/5PK1/8/8/8 w";

const CheckOptions brief_alone{.effort = 0.3, .engine = "none"};
const CheckOptions brief_with_engine{.effort = 0.2};

std::string found_solution(const Asked& asked) {
  return write_score(check_asked(asked, brief_alone).question.solution.value(), {});
}

}  // namespace

TEST_CASE("material is won against every defence, past the last printed move") {
  check_claims(
      {
          {{queen_fork, "win queen", "Ne7+"}, "supported"},
          {{queen_fork, "win 6 points", "Ne7+ Kh7 Nxc8"}, "supported"},
          {{queen_fork, "mate in 2 or win queen", "Ne7+"}, "supported"},
          {{queen_fork, "win queen", "Ne7+ Kh7 Nd5"}, "failed goal-not-met", "2. Nxc8 does"},
          {{guarded_fork, "win queen", "Ne7+ Kh7 Nxc8"}, "failed goal-not-met", "1...Bxe7"},
          {{two_rooks, "win exchange", "Bf4"}, "supported"},
          // A Rook with a net gain is the named piece, even for a Bishop.
          {{two_rooks, "win rook", "Bf4"}, "failed goal-not-met", "the goal \"win exchange\""},
          {{two_rooks, "win 9 points", "Bf4"}, "failed goal-not-met", "wins only"},
          {{"2r1k3/8/8/5N2/8/8/8/4K3 w", "win rook", "Nd6+"}, "failed goal-not-met"},
          {{"6k1/5ppp/8/8/8/8/8/R5K1 w", "win material", "Ra8#"}, "proved"},
          {{"k7/2Q5/8/8/8/8/1r5P/K7 w", "win rook", "Kxb2"}, "failed goal-not-met", "stalemate"},
          {{"2n4k/p5pp/8/7q/8/8/6P1/2R3K1 w", "win piece", "Rxc8+"}, "proved"},
          {{"8/RR4pk/8/8/7q/8/n5P1/6K1 w", "win piece", "Rxa2"}, "failed goal-not-met", "forces a draw"},
      },
      brief_alone);
  CHECK(found_solution({two_rooks, "win exchange"}).starts_with("1. Bf4"));
  CHECK(found_solution({queen_fork, "win material"}).ends_with("2. Nxc8"));
}

TEST_CASE("a search that is too shallow fails nothing") {
  check_claims({{{two_rooks, "win 9 points", "Bf4"}, "unverified unverified", "--effort"}},
               {.effort = 0.0005, .engine = "none"});
}

TEST_CASE("a table proves wins and draws, move by move") {
  check_claims(
      {
          {{king_in_front, "win", "Kf5 Ke7 Kg6"}, "proved"},
          {{king_in_front, "win", "Kf5 Ke7 Ke4"}, "failed goal-not-met", "Black draws with 2..."},
          {{king_in_front, "draw", "f5"}, "failed goal-not-met", "better than draw"},
          {{king_in_front, "best move", "f5"}, "failed goal-not-met", "1. Kf5 does"},
          {{"8/4k3/6K1/7P/8/8/8/8 b", "draw", "Kf8"}, "proved"},
          {{"8/4k3/6K1/7P/8/8/8/8 b", "draw", "Ke6"}, "failed goal-not-met", "White wins"},
          {{"8/4k3/6K1/7P/8/8/8/8 b", "lose"}, "failed goal-not-met", "1...Kf8"},
          {{"4k3/8/4K3/4P3/8/8/8/8 b", "Black to play, White wins", "Kd8 Kf7"}, "proved"},
          {{"8/8/8/4k3/8/8/8/R3K3 w -", "win", "Ra4"}, "proved second-solution"},
          {{"8/8/8/4k3/8/8/8/R3K3 w -", "mate in 30"}, "failed shorter-mate"},
          {{"8/8/8/4k3/8/8/8/1B2K3 b -", "mate"}, "failed goal-not-met", "no forced mate"},
      },
      brief_alone);
  CHECK(found_solution({king_in_front, "win"}).find("=Q") != std::string::npos);
  CHECK(found_solution({"4k3/8/4K3/4P3/8/8/8/8 b", "lose"}).starts_with("1...K"));
}

TEST_CASE("stalemate and perpetual check must be forced") {
  check_claims(
      {
          {{endless_checks, "perpetual check", "Qe8+ Kh7 Qh5+"}, "proved"},
          {{endless_checks, "perpetual check", "Qh8+"}, "failed goal-not-met", "1...Kxh8"},
          {{endless_checks, "draw", "Qe8+"}, "supported"},
          {{endless_checks, "draw", "h3"}, "failed goal-not-met", "is mated"},
          {{desperado, "stalemate", "Rg8+ Kxg8"}, "proved"},
          {{desperado, "stalemate", "Rg7"}, "unverified unverified"},
          {{desperado, "mate in 1 or stalemate", "Rg8+"}, "proved"},
          {{"k7/8/2K5/7p/8/8/8/6Q1 w", "stalemate", "Qb6"}, "failed goal-not-met"},
      },
      brief_alone);
  CHECK(found_solution({endless_checks, "perpetual check"}) == "1. Qe8+ Kh7 2. Qh5+ Kg8 3. Qe8+");
  CHECK(found_solution({desperado, "stalemate"}) == "1. Rg8+ Kxg8");
}

TEST_CASE("a threat belongs to the waiting side, and a defence must meet one") {
  check_claims(
      {
          {{scholars_threat, "What does White threaten?", "Qxf7#"}, "proved"},
          {{scholars_threat, "threat", "Qxh7"}, "failed goal-not-met"},
          {{"R5k1/5pp1/7p/8/8/8/8/6K1 b", "threat"}, "failed goal-not-met", "cannot pass"},
          {{.fen = scholars_threat, .goal = "defend", .solution = "g6", .unique = false}, "supported"},
          {{scholars_threat, "defend", "Nf6"}, "failed goal-not-met", "4. Qxf7#"},
          {{scholars_threat, "defend", "d5"}, "failed goal-not-met", "wins material"},
          {{"4k3/pp6/8/8/8/8/PP6/4K3 w", "defend", "Ke2"}, "failed goal-not-met", "threatens neither"},
      },
      brief_alone);
  CHECK(check_asked({scholars_threat, "threat"}, brief_alone).question.solver == Colour::White);
}

TEST_CASE("without an engine, a win is a mate or a decisive gain, and material never fails one") {
  check_claims(
      {
          {{queen_fork, "win", "Ne7+"}, "supported"},
          {{queen_fork, "win", "Ne3"}, "unverified unverified", "Stockfish"},
          {{queen_fork, "best move", "Ne7+"}, "supported"},
          {{endless_checks, "win", "h3"}, "failed goal-not-met", "is mated"},
      },
      brief_alone);
}

TEST_CASE("a solution without a goal is given the first that holds") {
  const auto goal_of = [](const Asked& asked) {
    const CheckResult result = check_asked(asked, brief_alone);
    return result.summary() + (result.question.goal ? ": " + name_of(*result.question.goal) : "");
  };
  CHECK(goal_of({"kbK5/pp6/1P6/8/8/8/8/R7 w", "", "Ra6 bxa6 b7#"}) == "proved: mate in 2");
  CHECK(goal_of({queen_fork, "", "Ne7+"}) == "supported: win material");
  CHECK(goal_of({"8/4k3/6K1/7P/8/8/8/8 b", "", "Kf8"}) == "proved: best move");
  CHECK(goal_of({queen_fork, "", "Ne3"}) == "unverified unverified");
  CHECK(goal_of({queen_fork, "none", "Ne3"}) == "legal: none");
}

TEST_CASE("Stockfish settles what the searches cannot") {
  if (skips_without("stockfish")) return;
  check_claims(
      {
          {{queen_fork, "win", "Ne7+ Kh7 Nxc8"}, "supported"},
          {{queen_fork, "win", "Ne3"}, "failed goal-not-met", "1. Ne7+ does"},
          {{queen_fork, "win", "", {"Ne3", "Ne7", "Nf4"}}, "supported"},
          {{queen_fork, "draw", "Ne7+"}, "failed goal-not-met", "better than draw"},
          {{guarded_fork, "win queen", "Ne7+"}, "failed goal-not-met"},
          {{desperado, "stalemate", "Rg7"}, "failed goal-not-met"},
          {{scholars_threat, "best move", "Nf6"}, "failed goal-not-met", "mate in 1"},
          {{std::string(start_fen), "best move", "e4"}, "supported second-solution"},
      },
      brief_with_engine);
  const CheckResult result = check_asked({queen_fork, "win", "Ne7+"}, brief_with_engine);
  CHECK(result.question.method == Method::Engine);
  CHECK(result.question.effort.engine.starts_with("Stockfish"));
}

TEST_CASE("the engine makes its largest search only where a win is in sight") {
  // The stand-in defends as the author does, and sees no rival. It is told White's centipawns after the first
  // move, after the same in the largest search, and after the second move.
  const auto outcome = [](int first, int looked, int second) {
    const Scratch scratch;
    const auto says = [](int centipawns, const std::string& move) {
      return "echo info score cp " + std::to_string(-centipawns) + " pv " + move + "; echo bestmove " + move;
    };
    const std::string script = "case \"$fen $rest\" in *2q3k1*N*' b '*1000000) : > \"${0%/*}/looked\"; " +
                               says(looked, "g8h7") + ";; *searchmoves*g8f8*) " + says(900, "g8f8") +
                               ";; *searchmoves*) " + says(900, "g1f1") + ";; *2q3k1*' w '*) " +
                               says(0, "d5e7") + ";; *2q3k1*) " + says(first, "g8h7") + ";; *) " +
                               says(second, "a7a6") + ";; esac;; position) fen=$rest";
    const CheckResult result =
        check_asked({queen_fork, "win", "Ne7+ Kh7 Nxc8"}, {.engine = stand_in_engine(scratch, script)});
    return result.summary() + (scratch.has("looked") ? ", looked" : "");
  };
  CHECK(outcome(150, 300, 170) == "supported, looked");
  CHECK(outcome(100, 300, 100) == "unverified unverified, looked");
  CHECK(outcome(20, 300, 60) == "unverified unverified, looked");
  CHECK(outcome(0, 0, 0) == "unverified unverified");
  CHECK(outcome(-300, 300, -300) == "failed goal-not-met");
}

TEST_CASE("a broken engine leaves a claim unverified, and is not needed for the rest") {
  const Scratch scratch;
  for (const std::string& engine : {stand_in_engine(scratch, "echo bestmove a1a1"), scratch.path("absent")}) {
    check_claims({{{queen_fork, "win", "Ne7+"}, "unverified unverified", "--engine"},
                  {{queen_fork, "best move", "Ne3"}, "unverified unverified", "the engine"},
                  {{queen_fork, "win queen", "Ne7+"}, "supported"},
                  {{king_in_front, "win", "Kf5"}, "proved"}},
                 {.engine = engine});
  }
}
