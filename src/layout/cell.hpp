/// A diagram with the text that belongs to it, and rows of them.
#pragma once

#include "layout/answer_lines.hpp"
#include "layout/page_flow.hpp"

namespace caxton {

struct CellText {
  Paragraph paragraph;
  TypeRole role = TypeRole::Caption;
  std::optional<Alignment> alignment;  ///< In place of the role's.
  Points space = 0;                    ///< Above it.
};

struct Cell {
  std::optional<Diagram> diagram;       ///< Absent in a failed item that has no position.
  std::optional<Written<Points>> size;  ///< Of its frame, where the author fixed it.
  bool failed = false;
  std::vector<CellText> above;
  std::vector<CellText> below;
  AnswerLines lines;
  std::string qr_text;
  CellText footnote;  ///< Upside down at the foot of its page.
  std::vector<Marker> markers;
  Span origin;
};

/// A cell with the item's diagram, size, anchor and verdict, and no text yet.
[[nodiscard]] Cell cell_for(std::size_t item, const Edition& edition);
/// Adds a paragraph, unless it is empty.
void add_text(std::vector<CellText>& texts, RichText text, Points space = 0,
              std::optional<Alignment> alignment = {});
/// Adds `head` run into the first paragraph of the caption, and then its other paragraphs.
void add_caption(Cell& cell, RichText head, const Prose& caption, Typography& type,
                 std::optional<Alignment> alignment = {});
/// The item's title as part of a run-in head, and its source on a line of its own.
void add_title(RichText& head, const CheckedItem& item, Typography& type);
void add_source(Cell& cell, const CheckedItem& item, Typography& type,
                std::optional<Alignment> alignment = {});

/// How the cells of a row are placed.
struct RowShape {
  Columns columns;           ///< Of the text.
  Points left = 0;           ///< Of the first column.
  Points diagram_width = 0;  ///< Of a diagram with no size of its own.
};

/// The width that a cell's own size asks for; 0 if it has none.
[[nodiscard]] Points fixed_width(const Cell& cell, const Edition& edition);

/// The parts of a row that all its cells share, from the top down.
struct RowHeights {
  Points above = 0;
  Points diagram = 0;
  Points below = 0;
  int lines = 0;
  Points qr_code = 0;
  Points footnote = 0;

  [[nodiscard]] Points total(Points line_pitch) const {
    return above + diagram + below + std::max(lines * line_pitch, qr_code) + footnote;
  }
};

/// Much quicker than setting the row, and seldom a line out.
[[nodiscard]] RowHeights forecast_row(std::span<const Cell> cells, const RowShape& shape,
                                      const Edition& edition);

/// A row whose text is set. Its diagrams stand on one line, and so do its captions and its answer lines.
class Row {
 public:
  /// The cells must outlive it.
  Row(std::span<const Cell> cells, const RowShape& shape, const Edition& edition);

  [[nodiscard]] const RowHeights& heights() const { return heights_; }
  /// Each can be taken once. The first cell stands in column `first_column`, which may be a half.
  [[nodiscard]] Slab take_slab(Points line_pitch, double first_column = 0);
  [[nodiscard]] Slab take_footnote();
  /// One cell as a column that can be cut between the lines of its caption, after the first few.
  [[nodiscard]] Galley take_galley(std::size_t cell, Points line_pitch);

 private:
  struct SetText {
    Galley above;
    Galley below;
    Galley footnote;
  };
  [[nodiscard]] Slab diagram_slab(const Cell& cell) const;
  [[nodiscard]] Slab lines_slab(const Cell& cell, Points line_pitch) const;

  std::span<const Cell> cells_;
  RowShape shape_;
  const Edition* edition_;
  std::vector<SetText> texts_;
  RowHeights heights_;
};

}  // namespace caxton
