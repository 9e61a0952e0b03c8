/// What is known of the result with best play from one position.
#pragma once

#include "check/provers/engine_probe.hpp"
#include "check/provers/table_probe.hpp"

namespace caxton {

/// Bounds on one side's result. They are as wide as can be where nothing is known.
struct WdlBounds {
  Wdl least = Wdl::Loss;
  Wdl most = Wdl::Win;
  Method method = Method::Rules;
  std::string reason;  ///< Empty where nothing is known.

  [[nodiscard]] bool exact() const { return !reason.empty() && method != Method::Engine; }
  /// Whether the result is known to lie outside these bounds.
  [[nodiscard]] bool rules_out(Wdl low, Wdl high) const { return least > high || most < low; }
};

/// By the rules, a table or a short mate; else by the engine, whose score must be well past each bound.
[[nodiscard]] WdlBounds wdl_bounds(SolveContext& context, const Position& position, Colour side,
                                   NodeBudget budget);

}  // namespace caxton
