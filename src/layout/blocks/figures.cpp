#include "layout/blocks/figures.hpp"

#include "layout/blocks/stipulation.hpp"

namespace caxton {
namespace {

/// A label with no caption stands in the middle under its diagram.
std::optional<Alignment> caption_alignment(const Prose& caption) {
  return caption.empty() ? std::optional(Alignment::Centre) : std::nullopt;
}

RichText figure_label(const Item& item, std::string_view letter, Typography& type) {
  return {type.text(
      replace_all(type.phrase("diagram", {{"n", std::to_string(item.number) + std::string(letter)}}), " ",
                  "\u00A0"),
      TypeRole::Stipulation)};
}

Cell figure_cell(std::size_t item, std::string_view letter, const Edition& edition) {
  const CheckedItem& checked = edition.checked.items[item];
  Cell cell = cell_for(item, edition);
  RichText head = figure_label(edition.document.items[item], letter, edition.type);
  if (checked.given) {
    head += edition.type.wide_space(1.5);
    head += given_moves(checked, edition.type);
  }
  if (stated_goal(edition.document.items[item], checked) != nullptr) {
    const std::string goal = stipulation(edition.document.items[item], checked, edition.type);
    head += edition.type.wide_space(1.5);
    head += edition.type.text(goal.ends_with('?') ? goal : goal + ".", TypeRole::Caption, in_bold);
  }
  add_title(head, checked, edition.type);
  const auto alignment = letter.empty() ? caption_alignment(checked.caption) : std::nullopt;
  add_caption(cell, std::move(head), checked.caption, edition.type, alignment);
  add_source(cell, checked, edition.type, alignment);
  return cell;
}

/// Diagram B of an example, over the moves that lead to it.
Cell outcome_cell(std::size_t item, const Edition& edition) {
  const CheckedItem& checked = edition.checked.items[item];
  Typography& type = edition.type;
  const auto& solution = checked.question.solution;
  const bool has_moves = solution && !solution->main.plies.empty();
  Cell cell = cell_for(item, edition);
  cell.markers.clear();
  if (cell.diagram) {
    // Both of a pair show who is to move, so that their boards are of one size.
    const std::optional<Colour> turn = cell.diagram->turn;
    cell.diagram = answer_diagram_of(edition.document.items[item], checked, edition.style.board);
    cell.diagram->turn = turn && has_moves ? final_position(*solution).turn() : turn;
  }
  RichText head = figure_label(edition.document.items[item], "B", type);
  if (has_moves) {
    head += type.wide_space(2);
    head += type.moves(*solution, TypeRole::Caption, in_bold, &checked);
  }
  add_caption(cell, std::move(head), checked.after_caption, type);
  return cell;
}

}  // namespace

std::vector<Cell> figure_cells(const ItemBlock& block, const Edition& edition) {
  std::vector<Cell> cells;
  for (std::size_t item = block.items.first; item < block.items.end; ++item) {
    cells.push_back(figure_cell(item, block.kind == ItemKind::Example ? "A" : "", edition));
    if (block.kind == ItemKind::Example) cells.push_back(outcome_cell(item, edition));
  }
  return cells;
}

}  // namespace caxton
