/// Draws a diagram's marks. Each has a halo, so that it stays clear on hatching and on black pieces.
#pragma once

#include "diagram/label_outlines.hpp"
#include "diagram/pieces/piece_set.hpp"
#include "diagram/squares.hpp"

namespace caxton {

/// What marks are drawn with and on.
struct MarkCanvas {
  const Diagram& diagram;
  const BoardGeometry& board;
  const BoardStyle& style;
  const SquareFace& face;
  const ByPiece<PieceDrawing>& pieces;
  LabelOutlines& labels;
};

[[nodiscard]] inline Bitboard shown_squares(const Mark& mark, const MarkCanvas& canvas) {
  return mark.square_set() & canvas.board.crop.squares();
}

/// From the board upwards. The pieces stand between `lines` and `signs`.
struct MarkLayers {
  std::vector<DisplayItem> tints;
  std::vector<DisplayItem> lines;
  std::vector<DisplayItem> signs;
  std::vector<DisplayItem> arrows;
  Bitboard tails;  ///< Pieces that stand again over the arrows, which then come from behind them.
  std::vector<DisplayItem> texts;
};

[[nodiscard]] MarkLayers draw_marks(const MarkCanvas& canvas);

}  // namespace caxton
