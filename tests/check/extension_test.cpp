// What goals and tables that Caxton does not ship can rely on.
#include <doctest/doctest.h>

#include "check/goals/solution_check.hpp"
#include "chess/movegen.hpp"
#include "claim_support.hpp"
#include "notation/read/reader.hpp"
#include "solve/tablebase/dtm_tablebase.hpp"

namespace caxton::test {
namespace {

/// Both sides play for a mate within two plies.
class HelpmateJudge : public Judge {
 public:
  [[nodiscard]] std::string task() const override { return "help to mate"; }
  SolverResult holds(const LineCursor& cursor) override {
    const MoveList replies = legal_moves(cursor.now);
    const auto mates = [&](Move reply) { return is_checkmate(cursor.now.after(reply)); };
    const bool possible =
        cursor.moves.size() == 1 ? std::ranges::any_of(replies, mates) : is_checkmate(cursor.now);
    return possible ? proved(Method::Rules) : disproved(Method::Rules, "there is no mate");
  }
  SolverResult find(const LineCursor& /*cursor*/) override { return {}; }
  OtherKeys other_keys(const LineCursor& /*root*/, Move /*key*/) override { return {}; }
};

TEST_CASE("in a goal that both sides play for, the moves of both are judged") {
  const auto verdict = [](const char* moves, GoalPlayer player) {
    const Position start = position_of("6k1/8/6K1/8/8/8/8/R7 b");
    Solvers solvers(machine(), {.engine = "none"});
    SolveContext context(solvers, {});
    HelpmateJudge judge;
    return check_solution_tree({start, {}, read_score(moves, start, {}).score.main}, judge, player, context)
        .verdict;
  };
  CHECK(verdict("1... Kh8 2. Ra8#", GoalPlayer::Both) == Verdict::Proved);
  CHECK(verdict("1... Kh8 2. Ra7", GoalPlayer::Both) == Verdict::Failed);
  CHECK(verdict("1... Kh8 2. Ra7", GoalPlayer::Mover) == Verdict::Proved);
}

class WdlOnlyTablebase : public Tablebase {
 public:
  [[nodiscard]] bool covers(const Position& position) const override { return tables_.covers(position); }
  [[nodiscard]] ProbeResult probe(const Position& position) override { return {tables_.probe(position).wdl}; }

 private:
  DtmTablebase tables_{machine()};
};

TEST_CASE("tables without distances prove a win or a draw, and leave the length of a mate to the search") {
  const CheckOptions options{.engine = "none", .tablebase = std::make_shared<WdlOnlyTablebase>()};
  const auto checked = [&](const char* fen, const char* goal) {
    return check_asked({.fen = fen, .goal = goal, .unique = false}, options).question;
  };
  CHECK(checked("8/8/8/4k3/8/8/8/R3K3 w - -", "win").verdict == Verdict::Proved);
  CHECK(checked("8/8/8/4k3/8/8/8/R3K3 w - -", "win").method == Method::EndgameTable);
  CHECK(checked("8/8/8/4k3/8/8/8/R3K3 w - -", "draw").verdict == Verdict::Failed);
  CHECK(checked("7k/8/5K2/8/8/8/8/R7 w", "mate in 6").verdict == Verdict::Failed);
}

TEST_CASE("each row of the goal table is read back by its name") {
  for (const GoalKind kind : {
#define PLAYED_GOAL(kind, ...) GoalKind::kind,
#define RULES_GOAL(kind, ...) GoalKind::kind,
#define LESSON_GOAL(...)
#include "document/goals.def"
#include "support/machine.hpp"
       }) {
    const auto goal = parse_goal(name_of(Goal{{{kind, counts_moves(kind) ? 2 : 0}}}));
    REQUIRE(goal);
    CHECK(goal->traits().kind == kind);
  }
}

}  // namespace
}  // namespace caxton::test
