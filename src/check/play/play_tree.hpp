/// The moves with which a pupil can solve an exercise on a board, and the defence to each.
#pragma once

#include "check/checked.hpp"
#include "check/provers/solve_context.hpp"

namespace caxton {

/// The first node is the start, or in `lose` the position after the loser's move. Play goes on after the
/// solution's moves, after those of its sound variations that are written out, and in a mate after others
/// that mate in time. It is empty for a question that has no line of play.
[[nodiscard]] std::vector<PlayNode> play_tree(const CheckedItem& item, bool goal_is_stated,
                                              SolveContext& context);

}  // namespace caxton
