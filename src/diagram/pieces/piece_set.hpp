/// The twelve men, each drawn within a square whose top left corner is the origin.
#pragma once

#include "diagram/geometry.hpp"

namespace caxton {

template <class Value>
using ByMan = ByColour<ByRole<Value>>;

struct ManDrawing {
  std::vector<Shape> shapes;
  /// Stroked to make his halo. Where it is `hollow`, it is also filled white, under his shapes.
  Path contour;
  bool hollow = false;
  double contour_width = 0;  ///< How wide his own ink lies on it.
};

/// Nothing, with a diagnostic, if the set cannot be loaded.
[[nodiscard]] std::optional<ByMan<ManDrawing>> load_piece_set(const PieceSource& source,
                                                              Diagnostics& diagnostics);

/// A `halo` as wide as zero is none.
[[nodiscard]] std::shared_ptr<const Symbol> man_symbol(const ManDrawing& man, double halo, Ink halo_ink);

}  // namespace caxton
