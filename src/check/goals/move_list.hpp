/// Holds an author's moves, all played from the diagram, to the right ones.
#pragma once

#include "check/goals/question_reader.hpp"

namespace caxton {

struct RightMoves {
  MoveList moves;
  std::string member;  ///< What each of them is: "a check by the piece on e5".
  bool one_will_do = false;
};

/// Fills in the keys, with the author's first, and marks the right choice. Without `compare`, only an answer
/// that cannot be read is an error.
void check_move_list(const QuestionInput& question, const RightMoves& right, bool compare,
                     CheckedQuestion& checked, Diagnostics& diagnostics);

}  // namespace caxton
