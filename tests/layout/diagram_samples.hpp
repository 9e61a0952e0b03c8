/// Diagrams for tests.
#pragma once

#include "chess/fen.hpp"
#include "diagram/diagram.hpp"
#include "support/machine.hpp"

namespace caxton::test {

/// It has every kind of piece.
inline constexpr std::string_view italian_game = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R";

inline Diagram marked_diagram(std::string_view fen, std::initializer_list<std::string_view> marks = {}) {
  Diagram diagram{parse_fen(fen)->setup.board};
  for (const std::string_view mark : marks) diagram.marks.push_back(*parse_mark(mark));
  return diagram;
}

inline Pages diagram_page(const Diagram& diagram, const BoardStyle& style, Points width,
                          Diagnostics& diagnostics) {
  const DrawnDiagram drawn =
      DiagramPainter(machine(), style, Notation::Descriptive1945, diagnostics).paint(diagram, width);
  return {{Page{drawn.size, {drawn.drawing}}}};
}

}  // namespace caxton::test
