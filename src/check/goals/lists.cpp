// `all moves`, `all captures`, `all checks`, `all mates` and `escape check`.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "check/goals/lesson_reader.hpp"
#include "check/goals/move_list.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

bool belongs_in_list(const Claim& claim, const Position& position, Move move) {
  // "All captures of e5" asks who can take the piece there, if it is the opponent's.
  if (claim.square && move.from() != *claim.square &&
      !(position.victim(move) && move.victim_square() == *claim.square))
    return false;
  switch (claim.kind) {
    case GoalKind::AllCaptures: return position.victim(move).has_value();
    case GoalKind::AllChecks: return position.after(move).in_check();
    case GoalKind::AllMates: return is_checkmate(position.after(move));
    default: return true;
  }
}

/// "a check by the piece on e5"
std::string list_member(const Claim& claim, const Position& position) {
  std::string noun = claim.kind == GoalKind::AllCaptures ? "a capture"
                     : claim.kind == GoalKind::AllChecks ? "a check"
                     : claim.kind == GoalKind::AllMates  ? "a mate"
                                                         : "a legal move";
  if (!claim.square) return noun;
  const bool own = position.board().pieces(position.turn()).has(*claim.square);
  return fmt::format("{} {} the piece on {}", noun, own ? "by" : "of", name_of(*claim.square));
}

bool names_a_suitable_piece(const QuestionInput& question, const Claim& claim, Diagnostics& diagnostics) {
  if (!claim.square) return true;
  const Colour mover = question.position.turn();
  const auto piece = question.position.board().at(*claim.square);
  if (piece && (piece->colour == mover || claim.kind == GoalKind::AllCaptures)) return true;
  diagnostics.error(
      piece ? Code::WrongSide : Code::BadValue, goal_span(question.item),
      fmt::format("{} is to move, and has no piece on {}", name_of(mover), name_of(*claim.square)),
      "check the square and who is to move");
  return false;
}

}  // namespace

void check_list(const QuestionInput& question, const Claim& claim, bool compare, CheckedQuestion& checked,
                Diagnostics& diagnostics) {
  if (!names_a_suitable_piece(question, claim, diagnostics)) return;
  const Position& position = question.position;
  if (claim.kind == GoalKind::EscapeCheck && !position.in_check()) {
    return diagnostics.error(Code::GoalNotMet, goal_span(question.item),
                             name_of(position.turn()) + " is to move, and is not in check",
                             "check the position and who is to move");
  }
  const MoveList all =
      legal_moves(position).where([&](Move move) { return belongs_in_list(claim, position, move); });
  const Item& item = question.item;
  const auto counts = [&](const SourceText& text) { return is_count(text.value, item.move_language); };
  const bool is_answered_by_count =
      counts(solution_text(item)) || std::ranges::any_of(item.question().choices, counts);
  if (claim.is_counted || is_answered_by_count) checked.count = static_cast<int>(all.size());
  if (!is_answered_by_count)
    return check_move_list(question, {all, list_member(claim, position)}, compare, checked, diagnostics);
  checked.keys.assign(all.begin(), all.end());
  const auto test = [&](std::string_view text) -> std::optional<Fault> {
    const auto list = read_square_list(text, item.move_language);
    if (list && list->squares.empty() && list->number.value_or(0) == checked.count) return std::nullopt;
    return wrong_answer({0, text.size()},
                        all.empty() ? "there is none"
                                    : fmt::format("the answer has {}: {}", counted(all.size(), "move"),
                                                  some_moves(position, checked.keys,
                                                             author_style(question, question.descriptive))));
  };
  check_lesson_answer(question, test, compare, checked, diagnostics);
}

}  // namespace caxton
