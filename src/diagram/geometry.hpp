/// Where the parts of a diagram lie. Lengths are thousandths of a square, from the top left of the squares.
#pragma once

#include "diagram/diagram.hpp"

namespace caxton {

inline constexpr double square_side = 1000;
inline constexpr Point square_middle{square_side / 2, square_side / 2};
/// What one line of text outside the frame takes.
inline constexpr double edge_text_depth = 660;

template <class Value>
using ByEdge = EnumArray<BoardEdge, Value, 4>;
inline constexpr std::array all_edges{BoardEdge::Top, BoardEdge::Bottom, BoardEdge::Left, BoardEdge::Right};

/// `area` with one side moved outwards.
[[nodiscard]] Rect pushed_out(Rect area, BoardEdge edge, double by);

class BoardGeometry {
 public:
  BoardGeometry(const Diagram& diagram, const BoardStyle& style);

  [[nodiscard]] Point corner(Square square) const;  ///< The top left one.
  [[nodiscard]] Point centre(Square square) const { return corner(square) + square_middle; }
  [[nodiscard]] Rect area(Square square) const {
    return Rect::between(corner(square), corner(square) + square_middle * 2);
  }
  [[nodiscard]] bool has_sign() const { return has_sign_; }

  Crop crop;
  Colour bottom;
  Coordinates coordinates;
  ByEdge<bool> cut;  ///< The crop ends the board there, and the board goes on unseen.

  // Each holds the one before.
  Rect squares;
  Rect frame;
  Rect lettered;  ///< With the coordinates.
  Rect signs;     ///< With the sign of the side to move.
  Rect whole;     ///< With the texts along the edges.

 private:
  bool has_sign_;
};

}  // namespace caxton
