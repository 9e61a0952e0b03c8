/// A diagram with the text that belongs to it.
#pragma once

#include "layout/blocks/answer_lines.hpp"
#include "layout/flow/page_flow.hpp"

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
/// The item's board after some of its moves, with the arrows that a PGN drew at the last of them.
[[nodiscard]] Cell cell_at(std::size_t item, const Position& position, const Ply& last,
                           const Edition& edition);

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

/// The width that a cell's own size asks for; 0 if it has none.
[[nodiscard]] Points fixed_width(const Cell& cell, const Edition& edition);

}  // namespace caxton
