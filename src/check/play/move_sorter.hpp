/// Sorts the legal moves of one turn into those that meet the goal, those that fail, and the unsettled rest.
#pragma once

#include "check/play/play_node.hpp"
#include "check/provers/solve_context.hpp"

namespace caxton {

struct PlayGoal {
  Exercise exercise;  ///< Its goal has no claims if none has been checked.
  GoalPlayer player = GoalPlayer::Mover;
  Colour solver = Colour::White;
  /// The pupil is told it in Caxton's words. Else a move fails only if it spoils the game.
  bool is_stated = true;

  /// 0 unless it is a mate of a known length.
  [[nodiscard]] int mate_length() const {
    const Goal& goal = exercise.goal;
    return goal.claims.size() == 1 && goal.kind() == GoalKind::Mate ? goal.claims.front().count : 0;
  }
};

struct SortedMove : PlayNode::Miss {
  Answer meets = Answer::Unknown;
  bool mates_in_time = false;
};

/// In the order of the legal moves. Those that are `sound` are known to meet the goal, and a bounded search
/// fails a move only where it rates the first of them clearly higher.
[[nodiscard]] std::vector<SortedMove> sort_moves(const PlayGoal& goal, const LineCursor& cursor,
                                                 std::span<const Move> sound, SolveContext& context);

}  // namespace caxton
