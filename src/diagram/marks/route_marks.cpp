// Marks that run from square to square: arrows and lines.
#include <cmath>

#include "diagram/marks/mark_pen.hpp"

namespace caxton {
namespace {

double distance_between(Point a, Point b) { return std::hypot(b.x - a.x, b.y - a.y); }
Point heading(Point from, Point to) { return (to - from) * (1 / distance_between(from, to)); }

/// Empty unless the crop shows it all.
std::vector<Point> route_through(const std::vector<Square>& squares, const BoardGeometry& board) {
  std::vector<Point> route;
  for (const Square square : squares) {
    if (!board.crop.squares().has(square)) return {};
    route.push_back(board.centre(square));
  }
  return route;
}

Shape route_line(const std::vector<Point>& route, const MarkPen& pen, double width) {
  Path path;
  double length = 0;
  path.move_to(route.front());
  for (std::size_t index = 1; index < route.size(); ++index) {
    length += distance_between(route[index - 1], route[index]);
    path.line_to(route[index]);
  }
  return pen.line(in_whole_units(std::move(path)), width, length);
}

void draw_arrow_through(const std::vector<Square>& squares, const MarkPen& pen, const MarkCanvas& canvas,
                        MarkLayers& layers) {
  constexpr double shaft = 115;
  constexpr double head_length = 390;
  constexpr double head_width = 380;
  constexpr double notch = 70;
  constexpr double clear_of_piece = 270;
  std::vector<Point> route = route_through(squares, canvas.board);
  if (route.size() < 2) return;
  Bitboard taken = canvas.diagram.board.occupied();
  for (const Mark& other : canvas.diagram.marks) {
    if (other.kind == MarkKind::Ghost || other.kind == MarkKind::Label) taken |= other.square_set();
  }
  const Point along = heading(route[route.size() - 2], route.back());
  const Point across{-along.y, along.x};
  const Point tip = route.back() - along * (taken.has(squares.back()) ? clear_of_piece : -90);
  const Point base = tip - along * head_length;
  if (taken.has(squares.front())) route[0] = route[0] + heading(route[0], route[1]) * clear_of_piece;
  route.back() = base + along * (notch + 10);
  const Path head = Path().polygon(
      {tip, base + across * (head_width / 2), base + along * notch, base - across * (head_width / 2)});
  pen.draw({route_line(route, pen, shaft), pen.solid(in_whole_units(head))}, layers.arrows);
  layers.tails |= squares.front();
}

}  // namespace

void draw_arrow_mark(const Mark& mark, const MarkCanvas& canvas, MarkLayers& layers) {
  draw_arrow_through(mark.squares, {mark, canvas.style}, canvas, layers);
}

void draw_last_move_mark(const Mark& mark, const MarkCanvas& canvas, MarkLayers& layers) {
  const Move move = canvas.diagram.last_move;
  if (!move.is_null()) draw_arrow_through({move.from(), move.to()}, {mark, canvas.style}, canvas, layers);
}

void draw_line_mark(const Mark& mark, const MarkCanvas& canvas, MarkLayers& layers) {
  const MarkPen pen(mark, canvas.style);
  const std::vector<Point> route = route_through(mark.squares, canvas.board);
  if (route.size() >= 2) pen.draw({route_line(route, pen, 95)}, layers.lines, 55);
}

void draw_divider_mark(const Mark& mark, const MarkCanvas& canvas, MarkLayers& layers) {
  constexpr double inset = 100;  // Leaves room for the halo's round end.
  const BoardGeometry& board = canvas.board;
  const double x = (board.centre(square_at(FileD, Rank1)).x + board.centre(square_at(FileE, Rank1)).x) / 2;
  if (x <= board.squares.left || x >= board.squares.right) return;
  const MarkPen pen(mark, canvas.style);
  pen.draw({route_line({{x, inset}, {x, board.squares.bottom - inset}}, pen, 100)}, layers.signs);
}

}  // namespace caxton
