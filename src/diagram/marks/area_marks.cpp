// Marks that cover several squares: tints, files, ranks and regions.
#include "diagram/marks/mark_pen.hpp"

namespace caxton {
namespace {

/// The sides of `squares` that no other of them shares, each a little inside its square.
Path border_of(Bitboard squares, const BoardGeometry& board, double inset) {
  const auto holds = [&](Point centre) {
    for (const Square square : squares) {
      if (board.centre(square) == centre) return true;
    }
    return false;
  };
  Path border;
  for (const Square square : squares) {
    const Point centre = board.centre(square);
    for (const Point out : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
      if (holds(centre + out * square_side)) continue;
      const Point middle = centre + out * (square_side / 2 - inset);
      const Point half = Point{-out.y, out.x} * (square_side / 2);
      border.move_to(middle - half).line_to(middle + half);
    }
  }
  return border;
}

Bitboard spanned_squares(const Mark& mark, const MarkCanvas& canvas) {
  return Crop::spanning(mark.squares[0], mark.squares[1]).squares() & canvas.board.crop.squares();
}

Rect area_covered(Bitboard squares, const BoardGeometry& board) {
  Rect area = board.area(squares.first());
  for (const Square square : squares) area = area.with(board.area(square));
  return area;
}

/// A copier may lose a tint, so it has an edge too.
constexpr double tint_edge = 45;

}  // namespace

void draw_tint_mark(const Mark& mark, const MarkCanvas& canvas, MarkLayers& layers) {
  const Bitboard squares = shown_squares(mark, canvas);
  if (!squares) return;
  const MarkPen pen(mark, canvas.style);
  canvas.face.draw_tinted(canvas.board, squares, pen.ink, layers.tints);
  layers.signs.emplace_back(pen.line(border_of(squares, canvas.board, tint_edge / 2), tint_edge));
}

void draw_band_mark(const Mark& mark, const MarkCanvas& canvas, MarkLayers& layers) {
  const Bitboard squares = spanned_squares(mark, canvas);
  if (!squares) return;
  const MarkPen pen(mark, canvas.style);
  canvas.face.draw_tinted(canvas.board, squares, pen.ink, layers.tints);
  const Rect edge = area_covered(squares, canvas.board).grown(-tint_edge / 2);
  layers.signs.emplace_back(pen.line(Path().rectangle(edge), tint_edge, 2 * (edge.width() + edge.height())));
}

void draw_region_mark(const Mark& mark, const MarkCanvas& canvas, MarkLayers& layers) {
  constexpr double width = 95;
  constexpr double halo = 42;
  const Bitboard squares = spanned_squares(mark, canvas);
  if (!squares) return;
  // It lies on the lines between squares, and within the picture.
  const Rect area = area_covered(squares, canvas.board);
  const auto line_of_width = [&](double thickness) {
    const Rect room = canvas.board.frame.grown(-thickness / 2);
    return Rect{std::max(area.left, room.left), std::max(area.top, room.top),
                std::min(area.right, room.right), std::min(area.bottom, room.bottom)};
  };
  const Rect edge = line_of_width(width);
  const MarkPen pen(mark, canvas.style);
  layers.lines.emplace_back(
      Shape{Path().rectangle(line_of_width(width + 2 * halo)), {}, Stroke{pen.halo_ink, width + 2 * halo}});
  layers.signs.emplace_back(pen.line(Path().rectangle(edge), width, 2 * (edge.width() + edge.height())));
}

}  // namespace caxton
