// The diagrams of a checked item.
#include "check/checked.hpp"
#include "diagram/diagram.hpp"
#include "notation/read/remarks.hpp"

namespace caxton {

void Diagram::show(const Setup& setup, Move last) {
  board = setup.board;
  castling = setup.castling;
  en_passant = setup.en_passant;
  last_move = last;
  if (turn) turn = setup.turn;
}

void Diagram::show_after(const Ply& last, const Position& position) {
  if (board != position.board())
    std::erase_if(marks, [](const Mark& mark) { return mark.kind != MarkKind::LastMove; });
  if (board != position.board() || marks.empty()) {
    for (const std::string& text : drawn_marks(last.drawing)) {
      if (auto mark = parse_mark(text)) marks.push_back(std::move(*mark));
    }
  }
  show(position.setup(), last.move);
}

Diagram diagram_of(const Item& item, const CheckedItem& checked, const BoardStyle& style) {
  const View view = item.view.value_or(View::White);
  const bool is_played_on =
      item.kind == ItemKind::Exercise || item.kind == ItemKind::Example || checked.question.goal;
  Diagram diagram{.bottom = view == View::Solver  ? checked.question.solver
                            : view == View::Black ? Colour::Black
                                                  : Colour::White,
                  .coordinates = item.coordinates.value_or(style.coordinates),
                  .crop = item.crop.value_or(Crop{}),
                  .marks = checked.marks,
                  .span = item.marks.empty() ? item.span : item.marks.front().span()};
  if (item.to_move || (item.legal && is_played_on)) diagram.turn = Colour::White;
  diagram.show(checked.diagram.value_or(Setup{}), checked.last_move);
  return diagram;
}

Diagram answer_diagram_of(const Item& item, const CheckedItem& checked, const BoardStyle& style) {
  Diagram diagram = diagram_of(item, checked, style);
  diagram.marks = checked.question.answer_marks;
  if (!item.question.answer_marks.empty()) diagram.span = item.question.answer_marks.front().span();
  diagram.turn.reset();
  const std::optional<Score>& solution = checked.question.solution;
  if (solution && !solution->main.plies.empty() &&
      !(checked.question.goal && is_list(checked.question.goal->kind())))
    diagram.show(final_position(*solution).setup(), solution->main.plies.back().move);
  return diagram;
}

}  // namespace caxton
