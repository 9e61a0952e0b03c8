/// Reads an item's solution and choices, and reports what is wrong with them as written.
#pragma once

#include "check/check_question.hpp"

namespace caxton {

/// The style of the moves in messages about this item.
[[nodiscard]] MoveStyle author_style(const QuestionInput& question, bool descriptive);

/// Where to point for the goal: at it, or else at the solution or the item.
[[nodiscard]] Span goal_span(const Item& item);

/// The solution, or the choice that it names by its letter.
[[nodiscard]] const SourceText& solution_text(const Item& item);

/// How to read that text, which may come from a PGN game.
[[nodiscard]] ReadOptions solution_reading(const QuestionInput& question);

/// Nothing if there is no solution, or if it has errors.
[[nodiscard]] std::optional<Score> read_solution(const QuestionInput& question, const Position& start,
                                                 Diagnostics& diagnostics);

/// The choices as typed, each with its move if it is just one.
[[nodiscard]] std::vector<Choice> loose_choices(const QuestionInput& question, const Position& position);
/// Choices that must be different legal moves.
[[nodiscard]] std::vector<Choice> move_choices(const QuestionInput& question, const Position& position,
                                               Diagnostics& diagnostics);
/// Reports an error unless there are no choices or exactly one is right. `what` follows "is".
void expect_one_right(const Item& item, std::span<const Choice> choices, std::string_view what,
                      Diagnostics& diagnostics);

}  // namespace caxton
