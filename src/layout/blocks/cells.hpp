/// Exercises, figures and the frames of a movie as cells: each diagram with its texts in order.
#pragma once

#include "layout/grid/grid.hpp"

namespace caxton {

[[nodiscard]] std::vector<Cell> exercise_cells(std::span<const ExerciseNode> exercises,
                                               const LayoutContext& context);
/// The back of a card, or the slide after the question's. It has all the exercise's answers.
[[nodiscard]] Cell answer_cell(const ExerciseNode& exercise, const LayoutContext& context);
[[nodiscard]] std::vector<Cell> blank_board_cells(const BlankBoardsNode& blanks,
                                                  const LayoutContext& context);
[[nodiscard]] std::vector<Cell> figure_cells(const FigureGroup& group, const LayoutContext& context);
/// A position in a game, over its label and the move that led to it.
[[nodiscard]] std::vector<Cell> position_cells(const FigureNode& figure, const LayoutContext& context);
/// A movie's frames, with its players on the panel.
[[nodiscard]] GridContent movie_grid(const MovieNode& movie, const LayoutContext& context);

/// An answer, with its source on a line of its own.
[[nodiscard]] RichText answer_text(const AnswerNode& answer, TypeRole role, Typography& type);

}  // namespace caxton
