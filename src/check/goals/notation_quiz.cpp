// `notation`: which of the choices is the right way to write a move?
#include <limits>

#include "base/unicode.hpp"
#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "check/goals/question_reader.hpp"

namespace caxton {
namespace {

/// Spaces and dots do not count, and "Kt" is one letter as "N" is.
std::size_t spelling_length(const std::string& text) {
  std::size_t length = 0;
  const std::string plain = replace_all(text, "Kt", "N");
  for (const std::string_view part : split_words(plain, ".")) length += count_characters(part);
  return length;
}

}  // namespace

void check_notation(const QuestionInput& question, const Claim& /*claim*/, bool compare,
                    CheckedQuestion& checked, Diagnostics& diagnostics) {
  const Item& item = question.item;
  if (item.question().solution.empty() || item.question().choices.empty()) {
    diagnostics.error(Code::BadValue, goal_span(item), "a notation quiz needs a `solution` and `choices`",
                      "give the move as the solution, and ways to write it as the choices");
    return;
  }
  checked.choices = loose_choices(question, question.position);
  checked.solution = read_solution(question, question.position, diagnostics);
  if (!checked.solution) return;
  if (checked.solution->main.plies.size() > 1) {
    diagnostics.error(Code::BadValue, item.question().solution.span(), "a notation quiz is about one move",
                      "put the moves before it in `moves` or `given`");
    return;
  }
  const Move move = checked.solution->main.plies.front().move;
  checked.keys = {move};
  std::size_t shortest = std::numeric_limits<std::size_t>::max();
  for (const Choice& choice : checked.choices) {
    if (choice.move == move) shortest = std::min(shortest, spelling_length(choice.text));
  }
  for (Choice& choice : checked.choices)
    choice.right = choice.move == move && spelling_length(choice.text) == shortest;
  if (!compare) return;
  const MoveStyle style = author_style(question, checked.solution->descriptive);
  expect_one_right(
      item, checked.choices,
      "the shortest that fits " + numbered(question.position, move, style) + " and no other move",
      diagnostics);
}

}  // namespace caxton
