/// Looks for the refutation of what words or a sign say at one point of a solution.
#pragma once

#include "check/provers/wdl_bounds.hpp"

namespace caxton {

struct Refutation {
  std::string reason;
  bool exact = true;  ///< False if it rests on an engine or a bounded search.
};

/// The point of a solution at which something is said, and what the verdict has settled about it.
struct ClaimPosition {
  LineCursor cursor;
  Colour solver = Colour::White;
  /// The goal that the solver is shown to keep here. None in a line that is there because it fails.
  std::optional<Claim> kept;
  bool on_main_line = true;
};

/// Nothing unless the result for `side` is shown to lie outside `low` to `high`.
[[nodiscard]] std::optional<Refutation> refute_result(SolveContext& context, const ClaimPosition& at,
                                                      Colour side, Wdl low, Wdl high);

/// Nothing unless it is shown that `side` does not do as claimed. A mate may be quicker than is claimed, and
/// a gain may be counted from the start or from the last move of `side`.
[[nodiscard]] std::optional<Refutation> refute_claim(SolveContext& context, const ClaimPosition& at,
                                                     Colour side, const Claim& claim);

}  // namespace caxton
