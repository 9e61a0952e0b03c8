/// Draws boards.
#pragma once

#include "base/world.hpp"
#include "content/content.hpp"
#include "document/board_style.hpp"
#include "graphics/display_list.hpp"
#include "notation/notation.hpp"

namespace caxton {

/// With its origin at the top left of `size`.
struct DrawnDiagram {
  Group drawing;
  Size size;   ///< Of everything, coordinates and signs included.
  Rect frame;  ///< The outside of the board's frame.
};

/// The room that coordinates, signs and texts take round a board's frame, in widths of that frame.
struct Surround {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  /// The width of everything, in the same unit.
  [[nodiscard]] double across() const { return left + 1 + right; }
};

/// What a diagram stamps for its pieces, each in the middle of its square.
struct PieceSymbols {
  ByColour<ByRole<std::shared_ptr<const Symbol>>> symbols;
  double scale = 1;
};

/// Holds the pieces and squares that all diagrams of a document share. Threads may share it.
class DiagramPainter {
 public:
  /// Reports a piece set that cannot be loaded, and later any character of a label that no font has, so
  /// `diagnostics` must outlive it. The notation's era decides between Kt and N in coordinates.
  DiagramPainter(World& world, const BoardStyle& style, Notation notation, Diagnostics& diagnostics);
  ~DiagramPainter();

  /// `width` is that of everything.
  [[nodiscard]] DrawnDiagram paint(const Diagram& diagram, Points width) const;
  /// The same with the node's tag and alternative text. It must have a diagram.
  [[nodiscard]] DrawnDiagram paint(const DiagramNode& node, Points width) const;
  [[nodiscard]] PieceSymbols piece_symbols(const Diagram& diagram) const;
  /// The size that `paint` would give.
  [[nodiscard]] Size measure(const Diagram& diagram, Points width) const;
  /// The width to ask for, if the frame is to be `frame_width` wide.
  [[nodiscard]] Points width_for_frame(const Diagram& diagram, Points frame_width) const;
  [[nodiscard]] Surround surround(const Diagram& diagram) const;
  /// The thinnest hatching or frame of the boards that it has painted.
  [[nodiscard]] std::optional<Points> thinnest_line_drawn() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace caxton
