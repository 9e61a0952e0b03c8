// The claims that books make: studies, fortresses, tries, prizes as players name them, and problems.
#include "check/claim_rows.hpp"
#include "notation/write/writer.hpp"
#include "support/documents.hpp"
#include "support/machine.hpp"
#include "support/skipping.hpp"

namespace caxton::test {
namespace {

constexpr const char* breakthrough = "6k1/ppp5/8/PPP5/8/8/8/6K1 w";
constexpr const char* pawn_wall = "3k4/1r2p3/r2pPp2/b1pP1Pp1/1pP3Pp/pP5P/P3K3/8 b";
constexpr const char* opposition = "8/8/4k3/8/8/4K3/4P3/8 w";
constexpr const char* two_bishops = "5B2/1n6/1k6/3K4/B7/8/8/8 w";
constexpr const char* queen_left_off = "r2q1rk1/4np1p/p2p2pb/1p1Np3/4P1b1/2P1PN2/PP2B1PP/R2R2K1 w";
constexpr const char* helpmate_trio = "4B2b/R3p3/8/8/K3k3/8/8/8 b";
constexpr const char* baird_selfmate = "1b6/p1r5/P4P1B/2Q1N1n1/3n2Rp/3Pk2p/5p1K/1N3B1R w";

/// Accepts second solutions.
Asked lenient(std::string fen, std::string goal, std::string solution, std::string trusted = {}) {
  return {std::move(fen), std::move(goal), std::move(solution), {}, {}, false, std::move(trusted)};
}

std::string solution_found(const Asked& asked, const CheckOptions& options = {.engine = "none"}) {
  const CheckResult result = check_asked(asked, options);
  return result.question.solution ? write_score(*result.question.solution, {}) : result.said();
}

TEST_CASE("a study is judged along its line, and a fortress by play") {
  if (skips_without("stockfish")) return;
  check_claims(
      {{lenient("8/8/8/8/B6n/7p/6k1/4K3 w", "draw", "1. Bd7 h2 2. Bc6+ Kg1 3. Bh1"), "supported"},
       {lenient("7K/8/5Nkp/1B6/8/8/7p/8 w", "win", "1. Ne4 h1=Q 2. Be8+ Kf5 3. Ng3+"), "supported"},
       {lenient(breakthrough, "draw", "1. b6 axb6 2. c6 bxc6 3. a6"), "failed goal-not-met",
        "better than draw"},
       {lenient("8/3k4/8/pp1PPKP1/7b/8/P7/8 b", "draw", ""), "failed goal-not-met"},
       {lenient("2b1r3/r2ppN2/8/1p1p1k2/pP1P4/2P3R1/PP3PP1/2K5 w", "draw", "Nd6+"), "unverified unverified"},
       {lenient("8/5k2/8/7P/7P/4K3/4B3/8 b", "draw", "Kg7 Kf4 Kh8"), "supported"},
       {lenient(pawn_wall, "win", ""), "unverified unverified", "fortress"},
       {lenient(two_bishops, "win", "Bb4"), "unverified unverified", "--effort"},
       {lenient(two_bishops, "draw", "Bb4"), "unverified unverified"}},
      {});
}

TEST_CASE("after a gain or a defence, the game must not be thrown away") {
  if (skips_without("stockfish")) return;
  check_claims(
      {{lenient(queen_left_off, "win piece", "Nf6+ Kh8 Nxg4"), "supported still-losing", "missing"},
       {lenient("r1bqk2r/ppp2ppp/2np4/2b3B1/4n3/1NN5/PPP2PPP/R2QKB1R w KQkq", "win material", "Bxd8"),
        "failed goal-not-met", "loses the game"},
       {lenient("6k1/8/1p2K2P/1P2P3/8/6b1/8/8 b", "defend", "Kh7"), "failed goal-not-met", "loses the game"}},
      {});
}

TEST_CASE("prizes and threats are as players name them") {
  const std::string attacked_pawn = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq";
  check_claims({{lenient(queen_left_off, "win piece", "Nf6+ Kh8 Nxg4"), "supported still-losing", "behind"},
                {lenient(attacked_pawn, "defend", "Nc6"), "supported"},
                {lenient(attacked_pawn, "defend", "Nf6"), "supported"},
                {lenient(attacked_pawn, "defend", "a6"), "failed goal-not-met", "Nxe5"}},
               {.effort = 0.3, .engine = "none"});
  check_claims({{lenient("r3q1k1/5pp1/7p/3N4/8/7P/5PP1/5QK1 w", "win queen", "Nc7"), "failed goal-not-met",
                 "win queen or win exchange"}},
               {.effort = find_engine(machine(), "auto") ? 1.0 : 30.0});
}

TEST_CASE("taking back a given capture wins only what the whole exchange wins") {
  const auto faults = [](const std::string& given, const std::string& goal, const std::string& solution) {
    return faults_of(checked_yaml("exercises:\n  - fen: 3qk3/4p3/8/8/8/8/4P3/3QK3 w\n    given: " + given +
                                  "\n    goal: " + goal + "\n    solution: " + solution + "\n")
                         .diagnostics);
  };
  CHECK(faults("1. Qxd8+", "win queen", "Kxd8") == "goal-not-met 5:15");
  CHECK(faults("1. Qd7+", "win queen", "Kxd7\n    unique: false").empty());
}

TEST_CASE("tries, quicker mates, repetitions and the fifty moves are checked") {
  const std::string rook_ending = "8/8/8/4k3/8/8/8/1R2K3 w";
  check_claims(
      {{lenient(opposition, "win", "1. Ke4 Kd6 2. Kf5 (2. Kd4? Ke6)"), "proved wrong-mark", "2. Kd4"},
       {lenient(opposition, "win", "1. Ke4 Kd6 2. Kf5 (2. Kd4?! Ke6)"), "proved"},
       {lenient(opposition, "win", "1. Ke4 (1. Kd3? Kd5)"), "proved"},
       {lenient("7k/8/5K2/8/8/8/8/6Q1 w", "best move", "Qa1"), "failed goal-not-met", "1. Qg7# does"},
       {{"7k/8/5K2/8/8/8/8/6Q1 w", "best move", "Qg7#"}, "proved"},
       {lenient(rook_ending, "win", "Rb4 Kd5 Rb1 Ke5 Rb4"), "proved"},
       {lenient(rook_ending, "win", "Rb4 Kd5 Rb1 Ke5 Rb4 Kd5 Rb1 Ke5 Rb4"), "failed goal-not-met",
        "three times"},
       {lenient(rook_ending + " - - 98 60", "win", "Rb4 Kd5 Ke2"), "proved fifty-moves", "60...Kd5"},
       {lenient("6k1/5ppp/8/8/8/8/8/1R2K3 w - - 99 60", "mate in 1", "Rb8#"), "proved"}});
}

TEST_CASE("trust settles what no search can, and nothing that is exact") {
  check_claims({{lenient(two_bishops, "win", "Bb4", "Theory"), "trusted"},
                {lenient(two_bishops, "win", "", "Theory"), "trusted"},
                {lenient(two_bishops, "", "Bb4", "Theory"), "trusted"},
                {{two_bishops, "win", "Bb4", {"Bb4", "Bh6"}, {}, {}, "Theory"}, "trusted"},
                {lenient(two_bishops, "win", "Bb5 Kxb5 Bb4", "Theory"), "failed goal-not-met"},
                {lenient(two_bishops, "win", "Bb6", "Theory"), "failed illegal-move"},
                {lenient(opposition, "win", "Kd3", "Theory"), "failed goal-not-met"},
                {lenient(opposition, "win", "Ke4", "Theory"), "proved"},
                {lenient("4k3/pp6/8/8/8/8/PP6/4K3 w", "win pawn", "Ke2", "Theory"), "trusted goal-not-met",
                 "but a search says"}},
               {.effort = 0.3, .engine = "none"});
}

TEST_CASE("helpmates and selfmates are proved with every solution") {
  const std::string first = "1. e6 Rf7 2. Bd4 Rf3 3. e5 Bc6#";
  const std::string all =
      "1. e6 (1. e5 Rg7 2. Kf5 Rg4 3. Bf6 Bd7#) (1. Be5 Rd7 2. Bf4 Rd3 3. e5 Bg6#) 1...Rf7 2. Bd4 Rf3 3. e5 "
      "Bc6#";
  check_claims({{{helpmate_trio, "h#3", all}, "proved"},
                {{helpmate_trio, "Helpmate in three", first}, "proved second-solution", "1. e5 Rg7 2. Kf5"},
                {lenient(helpmate_trio, "h#3", "1. e6 Rf7 2. Bd4 Rf2"), "failed goal-not-met", "2...Rf2"},
                {{helpmate_trio, "h#2"}, "failed goal-not-met"},
                {{"4nK2/3k1P2/3pN3/3P4/8/8/8/8 b", "h#3"}, "failed shorter-mate", "helpmate in 2"},
                {{baird_selfmate, "s#2", "Ng6"}, "proved"},
                {{baird_selfmate, "selfmate in 2", "Nd7"}, "failed goal-not-met", "escapes with"},
                {lenient(baird_selfmate, "s#3", "Ng6"), "failed shorter-mate"}});
  CHECK(check_asked(lenient(helpmate_trio, "h#3", "")).keys() == "e7e5 e7e6 h8e5");
  CHECK(solution_found({baird_selfmate, "s#2"}).ends_with("#"));
}

TEST_CASE("a solution that is found goes on to its point") {
  const std::string saavedra = solution_found({"8/8/1KP5/3r4/8/8/8/k7 w", "win"});
  CHECK(saavedra.starts_with("1. c7 Rd6+"));
  CHECK(saavedra.find("5. Kc2 Rd4 6. c8=R Ra4 7. Kb3") != std::string::npos);
  CHECK(solution_found(lenient(opposition, "win", "")).find("e8=Q") != std::string::npos);
}

TEST_CASE("a solution that the engine finds goes on to its point") {
  if (skips_without("stockfish")) return;
  const std::string pawns = solution_found(lenient(breakthrough, "win", ""), {});
  for (const char* move : {"axb6", "cxb6", "a8=Q", "c8=Q"}) CHECK(pawns.find(move) != std::string::npos);
}

TEST_CASE("the themes of two moves are notes where the line lacks them") {
  const std::vector<std::array<std::string, 3>> rows{
      {"attraction", "6k1/5p2/8/6N1/8/8/3q4/1K5R w", "Rh8+ Kxh8 Nxf7+"},
      {"clearance", "6k1/5ppp/8/8/8/8/4B1PP/4R1K1 w", "Bc4 Kh8 Re8#"},
      {"interference", "r3n1k1/8/1N6/8/8/8/8/4R1K1 w", "Nc8 Kh8 Rxe8+"},
      {"in-between move", "4k3/8/8/8/8/8/3q4/R1B3K1 w -", "Ra8+ Kf7 Bxd2"},
      {"trapped piece", "4k3/8/8/8/8/8/bPP5/2K5 w", "b3"},
      {"zugzwang", "kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6 bxa6 b7#"}};
  for (const auto& row : rows) {
    const std::string& theme = row[0];
    CAPTURE(theme);
    CHECK(check_asked({row[1], "none", row[2], {}, {theme}}).summary() == "legal");
    CHECK(check_asked({"6k1/5ppp/8/8/8/8/8/R5K1 w", "none", "Ra8#", {}, {theme}}).summary() ==
          "legal wrong-theme");
  }
  CHECK(check_asked({"8/8/8/3pK3/2kP4/8/8/8 w", "lose", "Kf4 Kxd4", {}, {"zugzwang"}}).summary() == "proved");
  CHECK(check_asked({opposition, "none", "Kd3", {}, {"trapped piece"}}).diagnostics.at(0).severity ==
        Severity::Note);
}

}  // namespace
}  // namespace caxton::test
