/// Draws boards.
#pragma once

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

/// Holds the pieces and squares that all diagrams of a document share. Threads may share it.
class DiagramPainter {
 public:
  /// Reports a piece set that cannot be loaded, and later any character of a label that no font has, so
  /// `diagnostics` must outlive it. The notation's era decides between Kt and N in coordinates.
  DiagramPainter(const BoardStyle& style, Notation notation, Diagnostics& diagnostics);
  ~DiagramPainter();

  /// `width` is that of everything.
  [[nodiscard]] DrawnDiagram paint(const Diagram& diagram, Points width) const;
  /// The same with the node's tag and alternative text. It must have a diagram.
  [[nodiscard]] DrawnDiagram paint(const DiagramNode& node, Points width) const;
  /// The size that `paint` would give.
  [[nodiscard]] Size measure(const Diagram& diagram, Points width) const;
  /// The width to ask for, if the frame is to be `frame_width` wide.
  [[nodiscard]] Points width_for_frame(const Diagram& diagram, Points frame_width) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace caxton
