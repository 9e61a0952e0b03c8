/// What the judges of one exercise share: the solvers, the budgets and the tally of work done.
#pragma once

#include <map>

#include "check/goals/judge.hpp"
#include "check/provers/toolbox.hpp"

namespace caxton {

inline constexpr std::string_view more_effort_help = "raise --effort, which multiplies the node budgets";

struct Inquiry {
  Inquiry(Toolbox& toolbox, MoveStyle move_style) : tools(toolbox), style(move_style) {}

  Toolbox& tools;
  MoveStyle style;
  Effort effort;
  std::map<std::string, Analysis> analyses;   ///< The engine is asked nothing twice.
  std::optional<std::string> engine_trouble;  ///< After the first, it is asked nothing more.
  bool in_haste = false;  ///< Cuts the budgets to a tenth, for what only improves a message.

  [[nodiscard]] Tablebase& tablebase() const { return tools.tablebase(); }
  [[nodiscard]] bool has_engine() const { return tools.engine() != nullptr; }

  /// A budget that is given for an effort of 1.
  [[nodiscard]] std::uint64_t nodes(std::uint64_t usual) const {
    const double scaled = static_cast<double>(in_haste ? usual / 10 : usual) * tools.options().effort;
    return static_cast<std::uint64_t>(std::clamp(scaled, 1.0, 1e18));
  }
  /// Whether so much has been spent, on a tree of very many lines, that no more is searched.
  [[nodiscard]] bool spent() const { return effort.nodes > nodes(200'000'000) || analyses.size() > 2'000; }

  /// The same as `nodes`, but nothing once that much has been spent.
  [[nodiscard]] std::uint64_t spare_nodes(std::uint64_t usual) const { return spent() ? 0 : nodes(usual); }

  /// Runs `search`, and adds to the tally what it spends of `budget`.
  template <class Search>
  auto tally(const Budget& budget, Search search) {
    const std::uint64_t before = budget.spent();
    auto result = search();
    effort.nodes += budget.spent() - before;
    return result;
  }

  /// Records that a search to this depth was believed.
  void rely_on_depth(int depth) { effort.depth = effort.depth == 0 ? depth : std::min(effort.depth, depth); }

  /// The answer of a method that has done what it can.
  [[nodiscard]] Opinion undecided(Method method, std::string reason) const {
    std::string help(more_effort_help);
    if (!has_engine())
      help = "let an engine judge it: install Stockfish, or name one with --engine; or " + help;
    return unsettled(method, std::move(reason), std::move(help));
  }
};

}  // namespace caxton
