/// A beginner's question on the page: its stipulation, its marks, and its answer in words and on the board.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

/// Its claim, if it is a beginner's question.
[[nodiscard]] const Claim* lesson_of(const CheckedItem& checked);

[[nodiscard]] std::string lesson_stipulation(const Claim& claim, const CheckedItem& checked,
                                             const ContentContext& context);

/// Adds a box round the piece that is meant, and a star on the square that is.
void add_task_marks(const Item& item, const CheckedItem& checked, std::vector<Mark>& marks);

/// Dots, circles, arrows or ghosts that show the answer.
[[nodiscard]] std::vector<Mark> lesson_answer_marks(const Claim& claim, const CheckedItem& checked,
                                                    MoveStyle style);

/// Its sentences, without their full stops.
[[nodiscard]] std::vector<Text> lesson_answer(const Claim& claim, const CheckedItem& checked,
                                              const ContentContext& context);

}  // namespace caxton
