/// What the judges of one exercise share: the solvers, the budgets and the tally of work done.
#pragma once

#include "check/check_options.hpp"
#include "check/goals/judge.hpp"

namespace caxton {

inline constexpr std::string_view more_effort_help = "raise --effort, which multiplies the node budgets";

struct Inquiry {
  const CheckOptions& options;
  MoveStyle style;
  Effort effort;

  /// A budget that is given for an effort of 1.
  [[nodiscard]] std::uint64_t nodes(std::uint64_t usual) const {
    return static_cast<std::uint64_t>(std::clamp(static_cast<double>(usual) * options.effort, 1.0, 1e18));
  }
};

}  // namespace caxton
