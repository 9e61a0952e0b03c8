/// What an evaluation sign or a result says of the outcome.
#pragma once

#include "check/provers/table_probe.hpp"

namespace caxton {

/// The results for White that a sign allows.
struct SignedResult {
  Wdl low;
  Wdl high;
  bool of_the_game = false;  ///< A game may be given up, lost on time or agreed drawn in any position.
};

/// Nothing for other annotations, and for signs that name no outcome, such as "unclear".
[[nodiscard]] std::optional<SignedResult> signed_result(const Annotation& annotation);

}  // namespace caxton
