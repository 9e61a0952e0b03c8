/// Looks for the refutation of what words or a sign say at one point of a line.
#pragma once

#include "check/provers/wdl_bounds.hpp"

namespace caxton {

struct Refutation {
  std::string reason;
  bool exact = true;  ///< False if it rests on an engine or a bounded search.
};

/// The point of a line at which something is said, and what the verdict has settled about it.
struct ClaimPosition {
  LineCursor cursor;
  Colour solver = Colour::White;  ///< Outside an exercise, the side that starts the line.
  /// The goal that the solver is shown to keep here. None in a line that is there because it fails.
  std::optional<Claim> kept;
  bool on_main_line = true;
  bool in_exercise = false;
  bool is_offered = false;  ///< The answer gives these moves as the way to the goal.
};

struct MateLength {
  Answer answer = Answer::Unknown;
  int moves = 0;
};
/// Whether `side` mates in at most so many moves, whoever is to move, and in how few.
[[nodiscard]] MateLength mate_length(SolveContext& context, const Position& position, Colour side, int moves);

/// Nothing unless the result for `side` is shown to lie outside `low` to `high`.
[[nodiscard]] std::optional<Refutation> refute_result(SolveContext& context, const ClaimPosition& at,
                                                      Colour side, Wdl low, Wdl high);

/// Nothing unless it is shown that `side` does not do as claimed. A mate may be quicker than is claimed, and
/// a gain may be counted from the start or from the last move of `side`.
[[nodiscard]] std::optional<Refutation> refute_claim(SolveContext& context, const ClaimPosition& at,
                                                     Colour side, const Claim& claim);

}  // namespace caxton
