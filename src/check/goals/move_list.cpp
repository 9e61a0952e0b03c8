#include "check/goals/move_list.hpp"

#include "check/goals/judge.hpp"

namespace caxton {
namespace {

/// The author's list. Moves that do not belong in it are reported if `compare` is set.
std::vector<Move> read_list(const QuestionInput& question, const RightMoves& right, bool compare,
                            bool& descriptive, Diagnostics& diagnostics) {
  const SourceText& text = solution_text(question.item);
  if (keyword_form(text.value) == "none") return {};
  const MoveSetReading reading = read_move_set(text.value, question.position, solution_reading(question));
  descriptive = reading.descriptive;
  for (const Fault& fault : reading.faults) diagnostics.add(fault, text);
  std::vector<Move> moves;
  for (const Ply& ply : reading.plies) {
    const std::string written = in_quotes(ply.where.of(text.value));
    if (std::ranges::count(moves, ply.move) > 0) {
      diagnostics.warning(Code::BadValue, text.span(ply.where), written + " is listed twice", "take one out");
      continue;
    }
    moves.push_back(ply.move);
    if (compare && !right.moves.contains(ply.move)) {
      diagnostics.error(Code::GoalNotMet, text.span(ply.where), written + " is not " + right.member,
                        right.one_will_do ? "correct it, or leave `solution` out and Caxton writes it"
                                          : "take it out of the list");
    }
  }
  return moves;
}

}  // namespace

void check_move_list(const QuestionInput& question, const RightMoves& right, bool compare,
                     CheckedQuestion& checked, Diagnostics& diagnostics) {
  const Position& position = question.position;
  const MoveList& all = right.moves;
  checked.choices = loose_choices(question, position);
  for (Choice& choice : checked.choices) choice.right = all.contains(choice.move);
  if (compare) expect_one_right(question.item, checked.choices, right.member, diagnostics);

  const SourceText& text = solution_text(question.item);
  if (text.empty()) {
    checked.keys.assign(all.begin(), all.end());
    return;
  }
  const std::size_t errors = diagnostics.count(Severity::Error);
  bool descriptive = question.descriptive;
  checked.keys = read_list(question, right, compare, descriptive, diagnostics);
  if (!compare) return;
  const auto unread = [&](const Diagnostic& found) { return found.code != Code::GoalNotMet; };
  const bool all_read = diagnostics.count(Severity::Error) == errors ||
                        std::ranges::none_of(std::span(diagnostics.all()).subspan(errors), unread);
  const MoveList missing = all.where([&](Move move) { return std::ranges::count(checked.keys, move) == 0; });
  std::erase_if(checked.keys, [&](Move move) { return !all.contains(move); });
  checked.keys.insert(checked.keys.end(), missing.begin(), missing.end());
  if (right.one_will_do && all_read && missing.size() == all.size() && keyword_form(text.value) == "none")
    diagnostics.error(Code::GoalNotMet, text.span(), "there is " + right.member, "correct the solution");
  if (missing.empty() || right.one_will_do || !all_read || !checked.choices.empty()) return;
  diagnostics.error(Code::GoalNotMet, text.span(),
                    "the list leaves out " + some_moves(position, {missing.begin(), missing.end()},
                                                        author_style(question, descriptive)),
                    "add what is missing, or leave `solution` out and Caxton writes the list");
}

}  // namespace caxton
