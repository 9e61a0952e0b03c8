/// Draws boards.
#pragma once

#include "document/board_style.hpp"
#include "document/marks/mark.hpp"
#include "graphics/display_list.hpp"
#include "notation/notation.hpp"

namespace caxton {

struct CheckedItem;
struct Item;
struct Ply;
class Position;

struct Diagram {
  Board board;
  Colour bottom = Colour::White;
  Coordinates coordinates = Coordinates::None;
  Crop crop;
  std::vector<Mark> marks;
  Move last_move{};
  std::optional<Colour> turn;  ///< Who is to move, where that matters.
  Bitboard castling;           ///< This and the next matter only to `reach`.
  std::optional<Square> en_passant;
  Span span;  ///< Where a fault in its labels is reported.

  /// Keeps the view and the marks. The side to move is shown only if it was before.
  void show(const Setup& setup, Move last);
  /// Another moment of the same game. Marks belong to their position, so all but `last-move` give way to
  /// those that a PGN draws at that move.
  void show_after(const Ply& last, const Position& position);
};

/// An item's question diagram, with its view, coordinates, crop and marks. The item must have one.
[[nodiscard]] Diagram diagram_of(const Item& item, const CheckedItem& checked, const BoardStyle& style);

/// The diagram of the key: the end of the solution's main line, if it has one, with the answer's marks.
[[nodiscard]] Diagram answer_diagram_of(const Item& item, const CheckedItem& checked,
                                        const BoardStyle& style);

/// The position in words, for those who cannot see it. It gives away nothing that the drawing does not.
[[nodiscard]] std::string describe(const Diagram& diagram, Language language);
/// "Chess diagram"
[[nodiscard]] std::string diagram_noun(Language language);

/// With its origin at the top left of `size`.
struct DrawnDiagram {
  Group drawing;
  Size size;   ///< Of everything, coordinates and signs included.
  Rect frame;  ///< The outside of the board's frame.
};

/// Holds the men and squares that all diagrams of a document share. Threads may share it.
class DiagramPainter {
 public:
  /// Reports a piece set that cannot be loaded, and later any character of a label that no font has, so
  /// `diagnostics` must outlive it. The notation's era decides between Kt and N in coordinates.
  DiagramPainter(const BoardStyle& style, Notation notation, Diagnostics& diagnostics);
  ~DiagramPainter();

  /// `width` is that of everything.
  [[nodiscard]] DrawnDiagram paint(const Diagram& diagram, Points width) const;
  /// The size that `paint` would give.
  [[nodiscard]] Size measure(const Diagram& diagram, Points width) const;
  /// The width to ask for, if the frame is to be `frame_width` wide.
  [[nodiscard]] Points width_for_frame(const Diagram& diagram, Points frame_width) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace caxton
