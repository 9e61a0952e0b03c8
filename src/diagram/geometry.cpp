#include "diagram/geometry.hpp"

#include "diagram/frame.hpp"

namespace caxton {
namespace {

constexpr double rank_names_depth = 440;
constexpr double file_names_depth = 560;
constexpr double turn_sign_depth = 680;

}  // namespace

Rect pushed_out(Rect area, BoardEdge edge, double by) {
  switch (edge) {
    case BoardEdge::Top: area.top -= by; break;
    case BoardEdge::Bottom: area.bottom += by; break;
    case BoardEdge::Left: area.left -= by; break;
    case BoardEdge::Right: area.right += by; break;
  }
  return area;
}

BoardGeometry::BoardGeometry(const Diagram& diagram, const BoardStyle& style)
    : crop(diagram.crop),
      bottom(diagram.bottom),
      coordinates(diagram.coordinates),
      squares{0, 0, crop.files() * square_side, crop.ranks() * square_side},
      frame(squares),
      has_sign_(style.turn_sign && diagram.turn) {
  const bool upright = bottom == Colour::White;
  cut[upright ? BoardEdge::Top : BoardEdge::Bottom] = rank_of(crop.high) < 7;
  cut[upright ? BoardEdge::Bottom : BoardEdge::Top] = rank_of(crop.low) > 0;
  cut[upright ? BoardEdge::Left : BoardEdge::Right] = file_of(crop.low) > 0;
  cut[upright ? BoardEdge::Right : BoardEdge::Left] = file_of(crop.high) < 7;
  for (const BoardEdge edge : all_edges) frame = pushed_out(frame, edge, frame_depth(style.frame, cut[edge]));

  lettered = frame;
  if (coordinates == Coordinates::Algebraic || coordinates == Coordinates::Descriptive) {
    lettered.left -= rank_names_depth;
    lettered.bottom += file_names_depth;
  }
  if (coordinates == Coordinates::Descriptive) lettered.right += rank_names_depth;
  signs = pushed_out(lettered, BoardEdge::Right, has_sign_ ? turn_sign_depth : 0);
  whole = signs;
  for (const Mark& mark : diagram.marks) {
    if (mark.kind == MarkKind::Edge) whole = pushed_out(whole, mark.edge, edge_text_depth);
  }
}

Point BoardGeometry::corner(Square square) const {
  const bool upright = bottom == Colour::White;
  const int column = upright ? file_of(square) - file_of(crop.low) : file_of(crop.high) - file_of(square);
  const int row = upright ? rank_of(crop.high) - rank_of(square) : rank_of(square) - rank_of(crop.low);
  return {column * square_side, row * square_side};
}

}  // namespace caxton
