/// What a `question` asks, and whether that agrees with the goal and with the answer.
#pragma once

#include "check/checked.hpp"
#include "check/provers/solvers.hpp"

namespace caxton {

/// The goal that all of a `question` states: "Where can the Knight on d4 go?". Else it is empty.
[[nodiscard]] WrittenGoal goal_of_question(const Item& item);

/// Whether the item has no goal, and a `question` that says more than who is to move. Its answer is then the
/// author's alone.
[[nodiscard]] bool is_authors_question(const Item& item);

/// The one square that the item's marks show, for "Name the marked square".
[[nodiscard]] std::optional<Square> marked_square(const Item& item);

/// Reports a `question` that states another goal than the checked one, and a wrong Yes or No at the start of
/// the `answer`. A right one that stands alone becomes the solution.
void check_question_words(Item& item, CheckedItem& checked, Solvers& solvers, Diagnostics& diagnostics);

}  // namespace caxton
