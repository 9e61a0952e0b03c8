// Claims that a small search or a short game would get wrong.
#include "check/claim_rows.hpp"
#include "check/provers/fortress.hpp"
#include "support/about.hpp"
#include "support/documents.hpp"
#include "support/engines.hpp"
#include "support/machine.hpp"
#include "support/skipping.hpp"

namespace caxton::test {
namespace {

Asked with_any_key(std::string fen, std::string goal, std::string solution = {}) {
  return {std::move(fen), std::move(goal), std::move(solution), {}, {}, false};
}

TEST_CASE("a score that falls in a deeper search backs no win") {
  // The stand-in is told White's centipawns after the key: in small searches, the medium and normal ones, and
  // the large one.
  const auto outcome = [](int small, int normal, int large) {
    const Scratch scratch;
    const auto says = [](int centipawns, const std::string& move) {
      return "echo info score cp " + std::to_string(-centipawns) + " pv " + move + "; echo bestmove " + move;
    };
    const std::string script = "case \"$fen $rest\" in *searchmoves*) " + says(900, "g1f1") + ";; *' w '*) " +
                               says(0, "d5e7") + ";; *' 1000000') " + says(large, "g8h7") +
                               ";; *' 60000'|*' 200000') " + says(normal, "g8h7") + ";; *) " +
                               says(small, "g8h7") + ";; esac;; position) fen=$rest";
    return check_asked({queen_fork, "win", "Ne7+"}, {.engine = stand_in_engine(scratch, script)})
        .question.verdict;
  };
  CHECK(outcome(400, 400, 400) == Verdict::Supported);
  CHECK(outcome(280, 0, 0) == Verdict::Unverified);
  CHECK(outcome(280, -400, -400) == Verdict::Failed);
  CHECK(outcome(200, 200, 200) == Verdict::Supported);
  CHECK(outcome(200, 200, 50) == Verdict::Unverified);
}

TEST_CASE("a deep search speaks for the next move of its line, unless a search of that move doubts it") {
  const auto checked = [](const std::string& defence, int first, int deep) {
    const Scratch scratch;
    const auto says = [](int centipawns, const std::string& line) {
      return "echo info score cp " + std::to_string(-centipawns) + " pv " + line + "; echo bestmove " +
             line.substr(0, 4);
    };
    const std::string script = "case \"$fen $rest\" in *searchmoves*) " + says(900, "g1f1") + ";; *' w '*) " +
                               says(0, "e7c8") + ";; *2N5*' 2500') " + says(first, "a7a6") +
                               ";; *2N5*' 25000') " + says(250, "a7a6") + ";; *2N5*) " + says(deep, "a7a6") +
                               ";; *' 200000') " + says(280, defence + " e7c8") + ";; *) " +
                               says(200, defence) + ";; esac;; position) fen=$rest";
    return check_asked({queen_fork, "win", "Ne7+ Kh7 Nxc8"}, {.engine = stand_in_engine(scratch, script)})
        .question.verdict;
  };
  // The stand-in would deny the win in any larger search of the last move.
  CHECK(checked("g8h7", 100, -400) == Verdict::Supported);
  CHECK(checked("g8h7", 0, -400) == Verdict::Failed);
  CHECK(checked("g8h8", 100, -400) == Verdict::Failed);
}

TEST_CASE("Rook's Pawns with the wrong Bishop win only where the King is kept from the corner") {
  if (skips_without("stockfish")) return;
  const auto verdict = [](const char* fen, const char* solution) {
    return check_asked(with_any_key(fen, "win", solution), {.engine = "auto"}).question.verdict;
  };
  CHECK(verdict("6k1/8/8/7P/7P/1n6/2B4P/6K1 w", "Bxb3+ Kh8 Kg2 Kg7 Kg3") == Verdict::Failed);
  CHECK(verdict("7k/8/8/7P/7P/1B6/7P/6K1 w", "Kg2 Kg7 Kg3") == Verdict::Failed);
  CHECK(verdict("7k/8/p7/7P/7P/1B6/7P/6K1 w", "Kg2 Kg7 Kg3") < Verdict::Supported);
  CHECK(verdict("8/4k3/8/7P/7P/8/7P/1B4K1 w", "Kg2") < Verdict::Supported);
  CHECK(verdict("8/2k5/8/7P/7P/8/7P/1B4K1 w", "h6") == Verdict::Supported);
}

TEST_CASE("the line that is found for Lucena's position builds the bridge") {
  if (skips_without("stockfish")) return;
  for (const char* fen : {"1K1k4/1P6/8/8/8/8/r7/2R5 w", "1K6/1P1k4/8/8/8/8/r7/2R5 w",
                          "3K4/3P1k2/8/8/8/8/2r5/4R3 w", "5r2/7R/8/8/8/8/4K1p1/6k1 b"}) {
    ABOUT(fen);
    const Score line = check_asked(with_any_key(fen, "win"), {.engine = "auto"}).question.solution.value();
    const std::vector<Move> moves = moves_of(line.main);
    CHECK(line.start.after_line(std::span(moves).first(moves.size() - 1)).in_check());
    CHECK(moves.back().role() == Role::Rook);
    CHECK(rank_of(moves.back().to()) == relative_rank(line.start.turn(), Rank4));
  }
}

TEST_CASE("in solitaire the game's blunder earns nothing, and a better move its par") {
  if (skips_without("stockfish")) return;
  const CheckedFile file = checked_yaml(
      "content: [{solitaire: {moves: 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#, side: black, from: 2}}]",
      {.engine = "auto"});
  const std::vector<Guess>& guesses = file.checked.items.at(0).solitaire.value().guesses;
  CHECK_FALSE(guesses.at(0).is_blunder);
  CHECK(guesses.at(1).is_blunder);
  CHECK(guesses.at(1).credits.at(0).points == guesses.at(1).par);
}

TEST_CASE("a check that only looks strong is no win") {
  if (skips_without("stockfish")) return;
  const std::string ending = "6k1/pp2r1p1/6Rp/8/1PRnp3/3p3P/1P1K1P1P/8 b";
  check_claims({{with_any_key(ending, "win", "Nf3+"), "failed goal-not-met", "e3+ does"},
                {with_any_key(ending, "win", "e3+"), "supported"}},
               {});
}

TEST_CASE("without an engine, material backs no win against an attack or in a drawn ending") {
  const auto unverified = [](const char* fen, const char* key, const char* reason) {
    return ClaimRow{with_any_key(fen, "win", key), "unverified unverified", reason};
  };
  check_claims({unverified("8/8/4k3/2r5/8/3BK3/8/R6n w", "Rxh1", "may not win this ending"),
                unverified("5k2/8/8/7P/7P/3B4/8/1n4K1 w", "Bxb1", "may not win this ending"),
                unverified("4k3/4b3/8/8/2P1P3/3B4/8/1n4K1 w", "Bxb1", "may not win this ending"),
                unverified("6k1/5p2/4r3/8/8/8/n2Q4/6K1 w", "Qxa2", "may not win this ending"),
                unverified("2k1r2r/Qpq5/3bp3/1P1P4/5pp1/2P5/1B2RPP1/R5K1 w", "Rxe6", "a Queen and checks"),
                unverified("3k4/8/8/1n6/8/3B3P/7P/K7 w", "Bxb5", "may not win this ending"),
                unverified("7K/8/8/ppk5/8/8/8/5n1R w", "Rxf1", "may not win this ending"),
                unverified("8/8/4k3/8/8/6p1/1r4N1/3N2K1 w", "Nxb2", "may not win this ending"),
                unverified("6k1/5p1p/4b1p1/8/3B4/P4P1P/1n3PP1/6K1 w", "Bxb2", "may not win this ending"),
                {with_any_key("2q3k1/8/8/3N4/8/8/5PPP/6K1 w", "win", "Ne7+ Kf7 Nxc8"), "supported"},
                {with_any_key(queen_fork, "win", "Ne7+"), "supported"}});
}

TEST_CASE("without an engine, a poisoned Pawn is no gain") {
  const std::string bishop_trap = "2kr3r/ppp2ppp/5n2/4p3/4P3/4BP2/PPP3PP/R4RK1 w";
  const std::string noahs_ark = "r1bqkbnr/2p2ppp/p2p4/1p6/3pP3/1B6/PPP2PPP/RNBQK2R w KQkq";
  check_claims({{with_any_key(bishop_trap, "best move", "Bxa7"), "unverified unverified"},
                {with_any_key(bishop_trap, "win pawn", "Bxa7"), "unverified unverified", "does not last"},
                {with_any_key(noahs_ark, "best move", "Qxd4"), "unverified unverified"}});
}

TEST_CASE("a gain that is lost to a breakthrough or a slow trap is not backed") {
  if (skips_without("stockfish")) return;
  const std::string spassky_fischer = "5k2/pp4pp/3bpp2/1P6/8/P2KP3/5PPP/2B5 b";
  for (const char* engine : {"auto", "none"})
    check_claims(
        {{with_any_key("6k1/8/8/7n/ppp3P1/8/PPP5/7K w", "win piece", "gxh5"), "unverified unverified",
          "does not last"},
         {with_any_key(spassky_fischer, "win pawn", "Bxh2"), "unverified unverified", "2. g3 may trap"}},
        {.engine = engine});
}

TEST_CASE("a long march of the King is seen in a Pawn ending") {
  if (skips_without("stockfish")) return;
  const std::string lasker = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w";
  for (const char* goal : {"best move", "draw"})
    CHECK(check_asked(with_any_key(lasker, goal, "Kb2"), {}).question.verdict <= Verdict::Unverified);
  CHECK(check_asked(with_any_key(lasker, "best move", "Kb1"), {}).keys() == "a1b1");
}

TEST_CASE("a win that takes longer to show is not failed as the best move") {
  const auto verdict = [](const std::string& large) {
    const Scratch scratch;
    const std::string script =
        "case \"$fen $rest\" in *searchmoves*) move=a6a7 score=0;; *' w '*) move=a6b5 score=900;; "
        "*4Rq1k*' 1000000') move=f8e8 score=-" +
        large +
        ";; *4Rq1k*) move=f8e8 score=-200;; *) move=c2c1 score=-900;; esac; "
        "echo info score cp $score pv $move; echo bestmove $move;; position) fen=$rest";
    const std::string two_ways = "1R2rq1k/2p3p1/Q2p1pPp/8/4P3/8/P1r3PP/1R4K1 w";
    return check_asked(with_any_key(two_ways, "best move", "Rxe8"),
                       {.engine = stand_in_engine(scratch, script)})
        .question.verdict;
  };
  CHECK(verdict("900") == Verdict::Supported);
  CHECK(verdict("200") == Verdict::Failed);
}

TEST_CASE("Rudolph's wall is not failed as a draw, whether or not the engine sees it") {
  if (skips_without("stockfish")) return;
  CHECK(check_asked(with_any_key("3B4/1r2p3/r2p1p2/bkp1P1p1/1p1P1PPp/p1P4P/PPB1K3/8 w", "draw",
                                 "Ba4+ Kxa4 b3+ Kb5 c4+ Kc6 d5+ Kd7 e6+ Kxd8 f5"),
                    {})
            .question.verdict != Verdict::Failed);
}

TEST_CASE("a move is not the best one while the engine cannot tell which moves win an ending") {
  if (skips_without("stockfish")) return;
  const std::string topalov_shirov = "8/8/4kpp1/3p1b2/p6P/2B5/6P1/6K1 b";
  CHECK(check_asked(with_any_key(topalov_shirov, "best move", "Be4"), {}).question.verdict <=
        Verdict::Unverified);
  CHECK(check_asked(with_any_key(topalov_shirov, "best move", "Bh3"), {}).question.verdict !=
        Verdict::Failed);
}

TEST_CASE("without an engine, a gain that does not win is not the best move") {
  for (const auto& [fen, key] : {std::pair{"1r3r2/4q1kp/b1pp2p1/5p2/pPn1N3/6P1/P3PPBP/2QRR1K1 w", "Qc3+"},
                                 {"r3k2r/4bppp/p2p4/2pPp3/4P1n1/2N2P1q/PP1BQP1P/R3K2R b KQkq", "Nxh2"},
                                 {"8/4k3/7P/3pP1K1/p1p5/Pp1r4/5P2/R7 w", "Rh1"},
                                 {"r2q1rk1/pp2pp2/3p3p/6p1/2P1P3/Pn1Q1PP1/1P3P2/RB2K2R b KQ", "Nxa1"}})
    check_claims({{with_any_key(fen, "best move", key), "unverified unverified"}});
}

TEST_CASE("a draw behind a wall is not failed because the engine does not build it") {
  if (skips_without("stockfish")) return;
  const std::string rudolph = "3B4/1r2p3/r2p1p2/bkp1P1p1/1p1P1PPp/p1P4P/PPB1K3/8 w";
  CHECK(check_asked(with_any_key(rudolph, "draw", "Ba4+"), {}).question.verdict != Verdict::Failed);
}

TEST_CASE("a desperado is the only piece that can move, and has a check") {
  const auto black_has_one = [](const char* fen) { return has_desperado(position_of(fen), Colour::Black); };
  CHECK(black_has_one("7k/5Q2/8/8/8/8/r7/4K3 b"));
  CHECK_FALSE(black_has_one("7k/5Q2/8/8/8/8/r7/4K3 w"));
  CHECK_FALSE(black_has_one("7k/5Q2/8/p7/8/8/r7/4K3 b"));     // A Pawn can move.
  CHECK_FALSE(black_has_one("7k/5Q2/8/p7/PP6/8/r7/4K3 b"));   // A Pawn can capture.
  CHECK_FALSE(black_has_one("7k/5Q2/8/r7/8/8/5PPP/5BK1 b"));  // There is no check.
}

TEST_CASE("a fortress needs something on the board") {
  const auto black_has_one = [](const char* fen) {
    return has_makings_of_fortress(position_of(fen).board(), Colour::Black);
  };
  for (const char* fen : {"7k/8/8/7P/7P/4K3/4B3/8 w",                           // The wrong Bishop
                          "6k1/6p1/5r2/8/4K3/8/3Q4/8 w",                        // Rook and Pawn
                          "7k/6b1/4K3/4n3/8/8/8/3Q4 w",                         // Karstedt
                          "4Q3/8/8/8/3n4/3K4/1b6/k7 w",                         // The same in another corner
                          "8/6k1/4Qbb1/8/6K1/8/8/8 w",                          // Lolli
                          "8/8/2k5/2nn4/8/8/8/K6Q w",                           // Knights side by side
                          "8/8/2k4P/4n2K/8/5n2/8/Q7 w",                         // A caged King
                          "3k4/1r2p3/r2pPp2/b1pP1Pp1/1pP3Pp/pP5P/P3K3/8 w"}) {  // A wall
    CAPTURE(std::string(fen));
    CHECK(black_has_one(fen));
  }
  for (const char* fen : {"8/8/3nn3/3k4/8/8/8/KRB5 b",      // Rook and Bishop against two Knights
                          "8/7p/3nn3/3k4/8/8/7P/KRB5 b",    // The same with Pawns
                          "8/8/3bb3/3k4/8/8/8/KQ6 b",       // Bishops far from a corner
                          "8/8/3bn3/3k4/8/8/8/KQ6 b",       // Bishop and Knight likewise
                          "8/8/2k5/3p4/4r3/8/8/KQ6 b",      // A centre Pawn that has moved
                          "8/pk6/1r6/8/8/3K4/4Q3/8 b",      // A Rook's Pawn
                          "6K1/3kp3/3r4/8/8/8/8/Q7 b",      // The King is behind the Rook.
                          "6k1/8/q7/8/6P1/8/6K1/5Q2 b"}) {  // Queen and Pawn against Queen
    CAPTURE(std::string(fen));
    CHECK_FALSE(black_has_one(fen));
  }
}

TEST_CASE("a very long win is not backed as a draw") {
  if (skips_without("stockfish")) return;
  check_claims({{with_any_key("8/8/3nn3/3k4/8/8/8/KRB5 b", "draw"), "unverified unverified", "--syzygy"},
                {with_any_key("8/8/3bb3/3k4/8/8/8/KQ6 b", "draw"), "unverified unverified"},
                {with_any_key("8/5k2/7p/3K2bP/8/8/8/R7 b", "draw"), "unverified unverified"},
                {with_any_key("8/8/4k3/8/4K3/p7/Pb6/3R4 b", "draw"), "unverified unverified"},
                {with_any_key("6k1/6p1/7r/8/4K3/8/3Q4/8 b", "draw", "Rf6"), "supported"}},
               {});
}

#ifdef CAXTON_HAS_FATHOM
TEST_CASE("a cursed win or a blessed loss gets a note" * doctest::test_suite("corpus")) {
  CheckOptions options{.engine = "none"};
  options.syzygy = shared_path("data/syzygy") + ":" + shared_path("data/syzygy-5");
  const std::string cursed = "8/8/8/B1k2n2/8/4KB2/8/8 w";
  const Position start = position_of(cursed);
  const std::string blessed =
      to_fen(start.after(Solvers(machine(), options).tablebase().best_move(start)).setup());
  check_claims({{with_any_key(cursed, "win"), "proved fifty-moves", "Black can claim a draw"},
                {with_any_key(blessed, "lose"), "proved fifty-moves", "Black can claim a draw"},
                {with_any_key(blessed, "draw"), "failed goal-not-met fifty-moves", "Black can claim a draw"},
                {with_any_key("8/8/8/4k3/8/8/8/1R2K3 w", "win", "Rb4"), "proved"}},
               options);
}
#endif

}  // namespace
}  // namespace caxton::test
