/// What an exercise's words supply in place of a missing `goal`, `solution` or side to move.
#pragma once

#include "check/item_position.hpp"

namespace caxton {

/// The side that the title or the caption of an exercise puts on the move.
[[nodiscard]] std::optional<Colour> mover_in_words(const Item& item);

/// Whether the `answer` of an exercise with no `solution` is only moves, or the squares that its goal
/// asks for. `position` is where the solver starts.
[[nodiscard]] bool answer_is_solution(const Item& item, const std::optional<Goal>& goal,
                                      const Position& position);

/// The task that the title and the caption set, for an exercise with no `goal`.
class TaskInWords {
 public:
  TaskInWords(const Item& item, const Position& position);

  [[nodiscard]] const std::optional<Goal>& goal() const { return goal_; }
  /// The sentence that states the goal.
  [[nodiscard]] const SourceText& sentence() const { return sentence_; }
  /// Takes out of the item's texts what its printed task will say, and gives it the goal that is printed.
  /// A sentence that cannot be taken out stays, and no goal is printed beside it.
  /// Tells whether a text was changed.
  bool move_into_goal(Item& item) const;

 private:
  std::optional<Goal> goal_;
  SourceText sentence_;
  bool stands_alone_ = false;
  SourceText title_;
  SourceText caption_;
};

}  // namespace caxton
