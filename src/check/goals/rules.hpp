/// The goals that the rules alone settle: lists of moves, yes-or-no questions and the notation quiz.
#pragma once

#include "check/claim.hpp"

namespace caxton {

/// Each fills in the answer and marks the right choice. With `compare`, a wrong solution is an error.
void settle_list(const PosedQuestion& question, const Claim& claim, bool compare, CheckedQuestion& settlement,
                 Diagnostics& diagnostics);
void settle_yes_or_no(const PosedQuestion& question, const Claim& claim, bool compare,
                      CheckedQuestion& settlement, Diagnostics& diagnostics);
void settle_notation(const PosedQuestion& question, const Claim& claim, bool compare,
                     CheckedQuestion& settlement, Diagnostics& diagnostics);

}  // namespace caxton
