#include "check/goals/word_choices.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "notation/read/reader.hpp"
#include "words/prose_words.hpp"

namespace caxton {
namespace {

std::optional<std::size_t> right_word_choice(const Question& question) {
  const auto spelled = std::ranges::find_if(question.choices, [&](const SourceText& choice) {
    return in_small_letters(trimmed(choice.value)) == in_small_letters(trimmed(question.solution.value));
  });
  if (question.solution.empty() || spelled == question.choices.end()) return question.named_choice();
  return spelled - question.choices.begin();
}

}  // namespace

bool has_word_choices(const Item& item, const std::optional<Goal>& goal,
                      const std::optional<Position>& position) {
  const Question& question = item.question();
  if (question.choices.empty() || claims_something(goal)) return false;
  if (!position) return true;
  const auto is_move = [&](const SourceText& choice) {
    return !read_score(choice.value, *position, {item.move_language}).failed();
  };
  // A typo among moves must stay an error. Under a question, "e4" may be a square.
  const auto has_word = [&](const SourceText& choice) {
    const std::vector<ProseWord> words = prose_words(choice.value);
    const bool is_square = words.size() == 1 && parse_square(words[0].text);
    const bool looks_like_move = words.size() == 1 && std::ranges::any_of(choice.value, is_digit) &&
                                 !parse_int(words[0].text) && !(is_square && !question.text.empty());
    return !is_move(choice) && !looks_like_move;
  };
  const std::optional<std::size_t> right = right_word_choice(question);
  if (!right) return !goal && question.solution.empty() && std::ranges::all_of(question.choices, has_word);
  return question.text.empty() ? has_word(question.choices[*right])
                               : std::ranges::any_of(question.choices, has_word);
}

void read_word_choices(const Item& item, CheckedQuestion& checked, Diagnostics& diagnostics) {
  const Question& question = item.question();
  const std::optional<std::size_t> right = right_word_choice(question);
  checked.verdict = Verdict::Unchecked;
  checked.has_word_choices = true;
  for (const SourceText& text : question.choices) {
    if (std::ranges::count(checked.choices, text.value, &Choice::text) > 0)
      diagnostics.error(Code::BadValue, text.span(), "this is already one of the choices", "offer another");
    checked.choices.push_back({text.value, Move{}, right == checked.choices.size()});
  }
  if (right) return;
  diagnostics.error(Code::BadValue,
                    question.solution.empty() ? question.choices.front().span() : question.solution.span(),
                    question.solution.empty() ? "nothing says which of the choices is right"
                                              : "the solution is not one of the choices",
                    "give its letter or its words as the `solution`, or write it as \"- right: ...\"");
}

}  // namespace caxton
