#include "check/words/question_words.hpp"

#include <fmt/format.h>

#include "check/proofread/refutation.hpp"

namespace caxton {
namespace {

struct Reply {
  bool yes = false;
  TextRange where;
  bool is_all = false;
};

std::optional<Reply> reply_of(std::string_view answer) {
  constexpr std::size_t longest_start = 80;
  std::vector<ProseWord> words;
  add_words(answer, {0, std::min(answer.size(), longest_start)}, words);
  for (const auto& [code, language] : language_words) {
    if (const auto match = match_from("reply", words, 0, language))
      return Reply{match->sense() == "yes", words.front().range,
                   std::all_of(words.begin() + 1, words.end(), std::mem_fn(&ProseWord::is_sign))};
  }
  return std::nullopt;
}

/// Whether the two have one answer, though they are put in other words.
bool is_same_kind(const Claim& asked, const Claim& goal, const CheckedItem& checked) {
  const auto are = [&](GoalKind one, GoalKind other) {
    return (asked.kind == one && goal.kind == other) || (asked.kind == other && goal.kind == one);
  };
  const auto is_kings = [](Move move) { return move.role() == Role::King; };
  return asked.kind == goal.kind || are(GoalKind::Reach, GoalKind::AllMoves) ||
         are(GoalKind::EscapeCheck, GoalKind::AllMoves) || are(GoalKind::EscapeCheck, GoalKind::Defend) ||
         (are(GoalKind::Mate, GoalKind::AllMates) && asked.count + goal.count <= 1) ||
         (are(GoalKind::Reach, GoalKind::EscapeCheck) &&
          std::ranges::all_of(checked.question.keys, is_kings));
}

bool asks_for_goal(const Goal& asked, const CheckedItem& checked) {
  const Goal& goal = checked.question.goal.value();
  const Position position = checked.asked_position().value_or(Position());
  const auto is_played = [](const Goal& each) {
    return each.traits().answer == AnswerShape::Line && each.traits().player < GoalPlayer::AfterPass &&
           each.kind() != GoalKind::Selfmate;
  };
  // "White wins" is true of a mate too, so results are left to the proofreader.
  if (is_played(asked) && is_played(goal))
    return asked.mover.value_or(position.turn()) == position.turn() || is_outcome(asked.claims.front());
  const Claim& words = asked.claims.front();
  const Claim& claim = goal.claims.front();
  if (!is_same_kind(words, claim, checked) ||
      (goal.traits().has_mover() && asked.mover.value_or(position.turn()) != position.turn()))
    return false;
  if (words.kind == GoalKind::Place)
    return words.role == claim.role &&
           words.colour.value_or(checked.question.solver) == checked.question.solver;
  if (words.kind == GoalKind::Undefended)
    return words.colour == claim.colour || (words.colour && !position.board().pieces(~*words.colour)) ||
           (claim.colour && !position.board().pieces(~*claim.colour));
  if (words.kind != claim.kind && !claim.square)
    return words.kind != GoalKind::Reach || claim.kind == GoalKind::EscapeCheck;
  const std::optional<Piece> subject = claim.square ? position.board().at(*claim.square) : std::nullopt;
  const bool same_piece = !subject || (words.role.value_or(subject->role) == subject->role &&
                                       words.colour.value_or(subject->colour) == subject->colour);
  const bool same_square =
      words.square ? words.square == claim.square : !claim.square || asked.traits().is_lesson;
  return same_piece && same_square && words.target == claim.target && words.wing == claim.wing &&
         (words.kind != claim.kind || words.count == claim.count);
}

/// The answer to "Can White mate in two?", as far as an exact search shows it.
std::optional<bool> answer_to_open_mate(const Item& item, const CheckedItem& checked, Solvers& solvers) {
  const auto words = goal_words(item.question.text.value);
  const auto position = checked.asked_position();
  if (!words || !words->is_open || words->claims.size() != 1 || !position || position->is_teaching())
    return std::nullopt;
  const Claim& claim = words->claims.front();
  if (claim.kind != GoalKind::Mate || claim.count == 0 || !is_outcome(claim) ||
      words->side.value_or(position->turn()) != position->turn())
    return std::nullopt;
  SolveContext context(solvers, {});
  const MateLength mate = mate_length(context, *position, position->turn(), claim.count);
  if (mate.answer == Answer::No) return false;
  return mate.answer == Answer::Yes && mate.moves == claim.count ? std::optional(true) : std::nullopt;
}

}  // namespace

WrittenGoal goal_of_question(const Item& item) {
  const Question& question = item.question;
  if (question.text.empty() || !question.choices.empty()) return {};
  const auto words = goal_words(question.text.value);
  // "Can White win?" claims nothing, and "Stalemate" is only a topic.
  if (!words || words->claims.empty() || words->is_open ||
      (words->is_topic && is_outcome(words->claims.front())))
    return {};
  const auto goal = parse_goal(question.text.value);
  if (!goal || goal->kind() == GoalKind::None ||
      (goal->kind() == GoalKind::Name && !goal->claims.front().square && !marked_square(item)))
    return {};
  return {question.text, *goal};
}

bool is_authors_question(const Item& item) {
  if (item.question.text.empty() || !item.question.goal.empty()) return false;
  const auto words = goal_words(item.question.text.value);
  return !words || !words->claims.empty();
}

std::optional<Square> marked_square(const Item& item) {
  Diagnostics ignored;
  const std::optional<Mark> mark = item.marks.size() == 1 ? item.marks.front().value(ignored) : std::nullopt;
  return mark && mark->squares.size() == 1 ? std::optional(mark->squares.front()) : std::nullopt;
}

void check_question_words(Item& item, CheckedItem& checked, Solvers& solvers, Diagnostics& diagnostics) {
  Question& question = item.question;
  const std::optional<Goal>& goal = checked.question.goal;
  if (goal && goal->kind() != GoalKind::None && !question.goal.empty() &&
      question.goal.text().value != question.text.value) {
    Item unanswered{.question = {.text = question.text}, .marks = item.marks};
    const auto asked = goal_of_question(unanswered).value(diagnostics);
    if (asked && !asks_for_goal(*asked, checked)) {
      return diagnostics.error(Code::WrongText, question.text.span(),
                               fmt::format("the question asks for {}, but the goal is {}",
                                           in_quotes((asked->mover && asked->claims == goal->claims
                                                          ? name_of(*asked->mover) + " to play, "
                                                          : "") +
                                                     name_of(*asked)),
                                           in_quotes(name_of(*goal))),
                               "correct one of them, or take out the goal");
    }
  }
  const std::optional<Reply> reply = reply_of(question.answer.value);
  if (!reply) return;
  const std::optional<bool> yes = checked.question.yes || !solvers.options().solve
                                      ? checked.question.yes
                                      : answer_to_open_mate(item, checked, solvers);
  if (yes && yes != reply->yes && solvers.options().solve) {
    return diagnostics.error(
        Code::WrongText, question.answer.span(reply->where),
        fmt::format("{} is not true: the answer is {}", in_quotes(reply->where.of(question.answer.value)),
                    *yes ? "yes" : "no"),
        "correct the answer, or check the position");
  }
  if (!checked.question.yes) return;
  checked.question.answer_says_so = !reply->is_all;
  if (!reply->is_all) return;
  checked.question.yes = reply->yes;
  if (question.solution.empty()) question.solution = question.answer.part(reply->where);
  question.answer = {};
}

}  // namespace caxton
