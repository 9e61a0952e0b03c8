#include "check/claim_rows.hpp"
#include "notation/write/writer.hpp"
#include "support/folders.hpp"
#include "support/machine.hpp"

using namespace caxton;
using namespace caxton::test;

namespace {

constexpr auto morphy_problem = "kbK5/pp6/1P6/8/8/8/8/R7 w";
constexpr auto legal_trap = "rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P3/2N5/PPPP1PPP/R1BbK2R w KQkq - 0 6";
constexpr auto two_rook_mates = "6k1/5ppp/8/8/8/8/8/R3R1K1 w";
constexpr auto philidor_legacy = "2r4k/6pp/8/3Q2N1/8/q7/5PPP/6K1 w";

std::string printed_solution(const CheckResult& result) {
  return write_score(result.question.solution.value(), {});
}

}  // namespace

TEST_CASE("a mate is held against every defence") {
  check_claims({
      {{morphy_problem, "mate in 2", "1. Ra6 bxa6 (1... Bc7 2. Rxa7#) 2. b7#"}, "proved"},
      {{morphy_problem, "mate in 2", "1. Ra5"}, "failed goal-not-met", "1. Ra6 does"},
      {{morphy_problem, "mate in 2", "1. Ra6 bxa6 (1... Bd6 2. Ra5) 2. b7#"},
       "failed goal-not-met",
       "(after 1...Bd6)"},
      {{morphy_problem, "mate in 2", "1. Ra6 (1. Rxa7+? Bxa7) bxa6 2. b7#"}, "proved"},
      {{morphy_problem, "mate in 2", "1. Ra6 (1. Rxa7+ Bxa7) bxa6 2. b7#"},
       "failed goal-not-met",
       "with \"?\""},
      {{morphy_problem, "mate in 1"}, "failed goal-not-met", "1. Ra6 mates in 2"},
      {{morphy_problem, "mate in 3", "1. Ra6"}, "failed shorter-mate", "mate in 2"},
      {{morphy_problem, "Black mates in 2"}, "failed wrong-side"},
      {{legal_trap, "mate in 2", "6 BxPch K-K2 7 Kt-Q5 mate"}, "proved"},
      {{legal_trap, "mate in 2", "6 KtxBP"}, "failed goal-not-met", "6 B"},
      {{"k7/8/2K5/8/8/8/8/1R6 w", "mate in 2", "1. Rb7"}, "failed goal-not-met", "Black is stalemated"},
      {{"k7/2Q5/2K5/8/8/8/8/8 b", "mate in 1"}, "failed goal-not-met", "already stalemate"},
      {{morphy_problem, "mate in 2", "{a waiting move}"}, "failed bad-value"},
  });
}

TEST_CASE("a second solution is a warning, an error or accepted") {
  check_claims({
      {{two_rook_mates, "mate in 1", "Ra8#"}, "proved second-solution", "Re8#"},
      {{two_rook_mates, "mate in 1"}, "proved second-solution"},
      {{.fen = two_rook_mates, .goal = "#1", .solution = "Ra8#", .unique = true}, "failed second-solution"},
      {{.fen = two_rook_mates, .goal = "#1", .solution = "Ra8#", .unique = false}, "proved"},
  });
  CHECK(check_asked({two_rook_mates, "mate in 1", "Ra8#"}).keys() == "a1a8 e1e8");
}

TEST_CASE("an objection points at its move") {
  CHECK(check_asked({morphy_problem, "#2", "1. Ra6 bxa6 (1... Bd6 2. Ra5) 2. b7#"}).marked() == "Ra5");
  CHECK(check_asked({morphy_problem, "#2", "1. Ra6 Bd6 (1... bxa6 2. b7#) 2. Ra4"}).marked() == "Ra4");
}

TEST_CASE("a missing or short solution is completed with its variations") {
  for (const char* solution : {"", "1. Ra6"}) {
    const std::string printed = printed_solution(check_asked({morphy_problem, "mate in 2", solution}));
    CHECK(printed.starts_with("1. Ra6 bxa6 (1...B"));
    CHECK(printed.ends_with("2. Rxa7#) 2. b7#"));
  }
}

TEST_CASE("the length of a bare mate is found") {
  const CheckResult result = check_asked({philidor_legacy, "mate"});
  CHECK(name_of(result.question.goal.value()) == "mate in 4");
  CHECK(printed_solution(result).ends_with("4. Nf7#"));
}

TEST_CASE("a mate whose rivals are out of reach is only supported") {
  const Asked asked{philidor_legacy, "mate in 4", "1. Nf7+"};
  std::vector<std::string> seen;
  for (int halvings = 0; halvings < 30; ++halvings) {
    const std::string summary =
        check_asked(asked, {.effort = 1.0 / (1 << halvings), .engine = "none"}).summary();
    if (seen.empty() || seen.back() != summary) seen.push_back(summary);
  }
  CHECK(join(seen, ", ") == "proved, supported, unverified unverified");
}

TEST_CASE("a mate that the plain search does not reach is found by proof numbers, and played out") {
  const CheckResult result =
      check_asked({"r3k3/8/8/8/8/8/7P/1Q1RK3 w -", "mate in 6"}, {.effort = 0.004, .engine = "none"});
  CHECK(result.summary() == "supported");
  CHECK(printed_solution(result).ends_with("#"));
}

TEST_CASE("without solving, only legality counts") {
  check_claims({{{morphy_problem, "mate in 2", "1. Ra5"}, "legal"},
                {{morphy_problem, "mate in 2", "1. Rb2"}, "failed illegal-move"},
                {{morphy_problem, "is check", "yes"}, "legal"}},
               {.solve = false});
}

TEST_CASE("Lichess's mates are proved, and fail when claimed a move sooner" * doctest::test_suite("corpus")) {
  Solvers solvers(machine(), {.engine = "none"});
  int rows = 0;
  for (const std::string& line : lines_of(shared_path("data/lichess/puzzles.csv"))) {
    const std::size_t theme = line.find("mateIn");
    const int length = theme == std::string::npos ? 0 : line[theme + 6] - '0';
    if (length < 1 || length > 4) continue;
    ++rows;
    const auto fields = split(line, ',');
    const std::size_t gap = fields[2].find(' ');
    const Position before = position_of(fields[1]);
    const Position start = before.after(legal_move_from_uci(before, fields[2].substr(0, gap)).value());
    Asked asked{to_fen(start.setup()), "#" + std::to_string(length), std::string(fields[2].substr(gap + 1))};
    CAPTURE(line);
    CHECK(check_asked(asked, solvers).question.verdict == Verdict::Proved);
    if (length == 1) continue;
    asked.goal = "#" + std::to_string(length - 1);
    CHECK(check_asked(asked, solvers).summary() == "failed goal-not-met");
  }
  CHECK(rows > 1000);
}
