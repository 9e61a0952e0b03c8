/// Tables of claims with their right rulings.
#pragma once

#include <doctest/doctest.h>

#include "check/claim_support.hpp"
#include "support/machine.hpp"

namespace caxton::test {

constexpr auto queen_fork = "2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w";

struct ClaimRow {
  Asked asked;
  std::string summary;
  std::string says;  ///< A part of a message or its help.
};

inline void check_claims(const std::vector<ClaimRow>& rows,
                         const CheckOptions& options = {.engine = "none"}) {
  Solvers solvers(machine(), options);
  for (const ClaimRow& row : rows) {
    const CheckResult result = check_asked(row.asked, solvers);
    INFO(row.asked.fen, " | ", row.asked.goal, " | ", row.asked.solution, "\n", result.said());
    CHECK(result.summary() == row.summary);
    CHECK(result.said().find(row.says) != std::string::npos);
  }
}

}  // namespace caxton::test
