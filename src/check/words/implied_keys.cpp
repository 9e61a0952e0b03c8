#include "check/words/implied_keys.hpp"

#include "check/goals/lesson_reader.hpp"
#include "chess/movegen.hpp"
#include "document/claims/stated_claim.hpp"
#include "notation/read/reader.hpp"
#include "words/prose_words.hpp"

namespace caxton {
namespace {

/// "e4" alone may be the answer to a question about a square.
bool is_only_moves(std::string_view text, bool squares_are_moves) {
  bool has_move = false;
  for (const ProseWord& word : prose_words(text)) {
    const bool square = parse_square(word.text).has_value();
    has_move = has_move || word.kind == ProseWord::Kind::Move || (square && squares_are_moves);
    const bool sign = word.text == "#" || word.text == "+" || word.text == "=" || word.text == "ch" ||
                      word.text == "mate" || word.text == "x" || parse_int(word.text) ||
                      (word.text.size() == 1 && !word.small);
    if (word.kind == ProseWord::Kind::Word && !square && !sign) return false;
  }
  return has_move;
}

}  // namespace

std::optional<Colour> mover_in_words(const Item& item) {
  if (item.kind() != ItemKind::Exercise) return std::nullopt;
  const auto turn = numbered_side(item.question().solution.value) == Colour::Black
                        ? std::optional(Colour::Black)
                        : std::nullopt;
  for (const SourceText* text : {&item.question().text, &item.caption, &item.title}) {
    if (const auto mover = stated_task(text->value, turn, false).mover) return mover;
  }
  return std::nullopt;
}

bool answer_is_solution(const Item& item, const std::optional<Goal>& goal, const Position& position) {
  if (item.kind() != ItemKind::Exercise || !item.question().solution.empty() ||
      item.question().answer.empty())
    return false;
  const AnswerShape shape = traits_of(goal).answer;
  if (shape == AnswerShape::YesOrNo) return false;
  if (shape == AnswerShape::Squares)
    return static_cast<bool>(read_square_list(item.question().answer.value, item.move_language));
  if (traits_of(goal).is_countable && is_count(item.question().answer.value, item.move_language)) return true;
  if (shape == AnswerShape::Balance) return read_lead(item.question().answer.value).has_value();
  if (goal ? shape == AnswerShape::None : !item.question().text.empty() && !item.question().choices.empty())
    return false;
  const std::string& text = item.question().answer.value;
  const ReadOptions reading{item.move_language};
  const ScoreReading line = read_score(text, position, reading);
  // With no goal, several moves from one position answer a question that only the caption puts.
  if (!goal && line.failed()) {
    const MoveSetReading set = read_move_set(text, position, reading);
    if (set.faults.empty() && set.plies.size() > 1) return false;
  }
  if (is_only_moves(text, goal.has_value())) return true;
  if (!goal && !item.question().text.empty() && is_only_moves(text, true))
    return false;  // "e4 e5" may list squares.
  // The reader knows more spellings, and closing words, but only where the moves are legal.
  const auto& plies = line.score.main.plies;
  return line.faults.empty() && !plies.empty() && (goal || plies.size() > 1) &&
         line.score.main.opening.empty() && std::ranges::none_of(plies, &Ply::has_remark);
}

TaskInWords::TaskInWords(const Item& item, const Position& position)
    : title_(item.title), caption_(item.caption) {
  if (item.kind() != ItemKind::Exercise || !item.question().goal.empty() || !item.question().text.empty() ||
      item.part != 0 || !has_legal_move(position))
    return;
  for (SourceText* text : {&caption_, &title_}) {
    StatedTask task = stated_task(text->value, position.turn(), false);
    if (task.mover == ~position.turn()) continue;
    const bool usable =
        task.goal && !goal_ &&
        (task.goal->traits().player != GoalPlayer::Opponent || item.question().choices.empty());
    if (usable) {
      goal_ = task.goal;
      sentence_ = text->part(task.range);
      stands_alone_ = std::ranges::count(task.spare, task.range) > 0;
    } else if (task.goal) {
      std::erase(task.spare, task.range);
    }
    if (!task.spare.empty()) text->value = without_ranges(text->value, task.spare);
  }
}

bool TaskInWords::move_into_goal(Item& item) const {
  const bool cuts = item.title.value != title_.value || item.caption.value != caption_.value;
  item.title = title_;
  item.caption = caption_;
  if (goal_) item.edit<Question>().goal = {};
  if (stands_alone_) {
    SourceText named = sentence_;
    named.value = name_of(*goal_);
    item.edit<Question>().goal = std::move(named);
  }
  return cuts;
}

}  // namespace caxton
