/// What the judges of one exercise share: the solvers, the budgets and the count of nodes.
#pragma once

#include <map>

#include "check/goals/judge.hpp"
#include "check/provers/solvers.hpp"

namespace caxton {

inline constexpr std::string_view more_effort_help = "raise --effort, which multiplies the node budgets";

struct SolveContext {
  SolveContext(Solvers& thread_solvers, MoveStyle move_style) : solvers(thread_solvers), style(move_style) {}

  Solvers& solvers;
  MoveStyle style;
  Effort effort;
  std::map<std::string, Analysis> analyses;  ///< The engine is asked nothing twice.
  std::uint64_t engine_nodes = 0;
  std::optional<std::string> engine_failure;  ///< After its first failure the engine is not asked again.
  bool starts_in_table = true;
  /// Only within one exercise, whose questions come in a fixed order whatever is in the cache.
  bool keeps_hash = false;
  bool reduced_budgets = false;  ///< Cuts the budgets to a tenth, for what only improves a message.

  [[nodiscard]] Tablebase& tablebase() const { return solvers.tablebase(); }
  [[nodiscard]] bool has_engine() const { return solvers.engine() != nullptr; }

  /// Whether a table is asked before the engine. One for two Pawns takes seconds to build, so where a line
  /// only runs into such an ending, it is left for what the engine does not support.
  [[nodiscard]] bool prefers_table(const Position& position) const {
    return tablebase().covers(position) &&
           (starts_in_table || tablebase().is_quick(position) || !has_engine());
  }

  /// A budget that is given for an effort of 1.
  [[nodiscard]] std::uint64_t nodes(std::uint64_t usual) const {
    const double scaled =
        static_cast<double>(reduced_budgets ? usual / 10 : usual) * solvers.options().effort;
    return static_cast<std::uint64_t>(std::clamp(scaled, 1.0, 1e18));
  }
  /// Whether so much has been spent, on a tree of very many lines, that no more is searched.
  [[nodiscard]] bool spent() const { return effort.nodes > nodes(200'000'000) || analyses.size() > 2'000; }

  /// The same as `nodes`, but nothing once that much has been spent.
  [[nodiscard]] std::uint64_t nodes_unless_spent(std::uint64_t usual) const {
    return spent() ? 0 : nodes(usual);
  }

  /// Runs `search`, and adds to `effort` what it spends of `budget`.
  template <class Search>
  auto count_nodes(const Budget& budget, Search search) {
    const std::uint64_t before = budget.spent();
    auto result = search();
    effort.nodes += budget.spent() - before;
    return result;
  }

  /// Records that a search to this depth was relied on.
  void rely_on_depth(int depth) { effort.depth = effort.depth == 0 ? depth : std::min(effort.depth, depth); }

  /// Unknown, with advice on how to search further.
  [[nodiscard]] SolverResult undecided(Method method, std::string reason) const {
    std::string help(more_effort_help);
    if (!has_engine())
      help = "let an engine judge it: install Stockfish, or name one with --engine; or " + help;
    return unknown(method, std::move(reason), std::move(help));
  }
};

}  // namespace caxton
