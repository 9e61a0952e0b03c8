/// Spots a failed exercise that would be sound with the other side to move.
#pragma once

#include "check/check_question.hpp"

namespace caxton {

/// `found` holds the errors of the question. If its solution, or its short mate, works for the side that
/// waits, the first of them says so.
void point_to_other_side(const QuestionInput& question, Solvers& solvers, Diagnostics& found);

}  // namespace caxton
