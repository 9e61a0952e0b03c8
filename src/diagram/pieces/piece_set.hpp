/// The twelve pieces, each drawn within a square whose top left corner is the origin.
#pragma once

#include "base/world.hpp"
#include "diagram/geometry.hpp"

namespace caxton {

template <class Value>
using ByPiece = ByColour<ByRole<Value>>;

struct PieceDrawing {
  std::vector<Shape> shapes;
  /// Stroked to make the halo. Where it is `hollow`, it is also filled white, under the shapes.
  Path contour;
  bool hollow = false;
  double contour_width = 0;  ///< The width of the piece's own stroke on it.
};

/// Nothing, with a diagnostic, if the set cannot be loaded.
[[nodiscard]] std::optional<ByPiece<PieceDrawing>> load_piece_set(World& world, const PieceSource& source,
                                                                  Diagnostics& diagnostics);

/// A `halo` as wide as zero is none.
[[nodiscard]] std::shared_ptr<const Symbol> piece_symbol(const PieceDrawing& piece, double halo,
                                                         Ink halo_ink);

}  // namespace caxton
