#include "check/words/question_words.hpp"

#include <fmt/format.h>

#include "check/check_question.hpp"
#include "check/goals/goals.hpp"
#include "check/item_position.hpp"
#include "check/proofread/refutation.hpp"
#include "notation/read/reader.hpp"

namespace caxton {
namespace {

struct Reply {
  bool yes = false;
  TextRange where;
  bool is_all = false;
};

std::optional<Reply> reply_of(std::string_view answer, Language own) {
  constexpr std::size_t longest_start = 80;
  std::vector<ProseWord> words;
  add_words(answer, {0, std::min(answer.size(), longest_start)}, words);
  const bool is_all = std::ranges::count(words, ProseWord::Kind::Word, &ProseWord::kind) == 1;
  for (const auto& [code, language] : language_words) {
    // "Si" is Yes in two languages, and "if" in two.
    const bool may_be_meant = is_all || language == own || language == Language::English;
    if (const auto match = may_be_meant ? match_from("reply", words, 0, language) : std::nullopt)
      return Reply{match->sense() == "yes", words.front().range, is_all};
  }
  return std::nullopt;
}

/// Whether the two have one answer, though they are put in other words.
bool is_same_kind(const Claim& asked, const Claim& goal, const CheckedItem& checked) {
  const auto are = [&](GoalKind one, GoalKind other) {
    return (asked.kind == one && goal.kind == other) || (asked.kind == other && goal.kind == one);
  };
  const auto is_kings = [](Move move) { return move.role() == Role::King; };
  return asked.kind == goal.kind || std::ranges::count(asked.traits().alike, goal.kind) > 0 ||
         std::ranges::count(goal.traits().alike, asked.kind) > 0 ||
         (are(GoalKind::Mate, GoalKind::AllMates) && asked.count + goal.count <= 1) ||
         (are(GoalKind::Reach, GoalKind::EscapeCheck) &&
          std::ranges::all_of(checked.question.keys, is_kings));
}

/// For two goals that are played. "White wins" is true of a mate too, and "Black draws" of a stalemate. The
/// length of a mate is left to the proofreader.
bool may_ask_for(const Claim& asked, const Claim& goal) {
  const GoalTraits& one = asked.traits();
  const GoalTraits& other = goal.traits();
  const auto gains = [](GoalAim aim) { return aim == GoalAim::Win || aim == GoalAim::Gain; };
  if (one.aim == GoalAim::Best || other.aim == GoalAim::Best) return true;
  if (gains(one.aim) != gains(other.aim)) return false;
  if (one.by_any_means || other.by_any_means) return true;
  if (one.means.has_value() != other.means.has_value()) return one.aim == other.aim;
  return asked.kind == goal.kind &&
         (asked.prize == goal.prize || asked.prize == Prize::Material || goal.prize == Prize::Material ||
          asked.prize == Prize::Amount || goal.prize == Prize::Amount);
}

bool asks_for_goal(const Goal& asked, const Goal& goal, const CheckedItem& checked) {
  const Position position = checked.asked_position().value_or(Position());
  if (asked.traits().aim != GoalAim::None && goal.traits().aim != GoalAim::None) {
    // The proofreader reports the wrong side of an outcome.
    return (asked.mover.value_or(position.turn()) == position.turn() || is_outcome(asked.claims.front())) &&
           std::ranges::any_of(asked.claims, [&](const Claim& words) {
             return std::ranges::any_of(goal.claims,
                                        [&](const Claim& claim) { return may_ask_for(words, claim); });
           });
  }
  // A check or an attack may well be the way to a mate or a gain.
  if (asked.traits().answer == AnswerShape::AnyMove && goal.traits().answer == AnswerShape::Line) return true;
  const Claim& words = asked.claims.front();
  const Claim& claim = goal.claims.front();
  if (words.is_counted && !claim.is_counted) return true;  // It may count a part of the answer.
  if (!is_same_kind(words, claim, checked) ||
      (goal.traits().has_mover() && asked.mover.value_or(position.turn()) != position.turn()))
    return false;
  if (words.traits().subject == GoalSubject::NewPiece)
    return words.role == claim.role &&
           words.colour.value_or(checked.question.solver) == checked.question.solver;
  if (words.traits().subject == GoalSubject::Side)
    return words.colour == claim.colour || (words.colour && !position.board().pieces(~*words.colour)) ||
           (claim.colour && !position.board().pieces(~*claim.colour));
  if (words.kind != claim.kind && !claim.square)
    return words.kind != GoalKind::Reach || claim.kind == GoalKind::EscapeCheck;
  const std::optional<Piece> subject = claim.square ? position.board().at(*claim.square) : std::nullopt;
  const bool same_piece = !subject || (words.role.value_or(subject->role) == subject->role &&
                                       words.colour.value_or(subject->colour) == subject->colour);
  const bool same_square =
      words.square ? words.square == claim.square : !claim.square || asked.traits().is_lesson;
  return same_piece && same_square && words.is_safe == claim.is_safe &&
         (subject || !words.role || words.role == claim.role) && words.target == claim.target &&
         words.wing == claim.wing && (words.kind != claim.kind || words.count == claim.count);
}

/// The answer to "Can White mate in two?", as far as an exact search shows it.
std::optional<bool> answer_to_open_mate(const std::optional<GoalWords>& words, const CheckedItem& checked,
                                        Solvers& solvers) {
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

bool lacks_square(const Goal& goal) {
  return goal.traits().subject == GoalSubject::Square && !goal.claims.front().square;
}

/// The one square that the item's marks show, for "Name the marked square".
std::optional<Square> marked_square(const Item& item) {
  Diagnostics ignored;
  const std::optional<Mark> mark = item.marks.size() == 1 ? item.marks.front().value(ignored) : std::nullopt;
  return mark && mark->squares.size() == 1 ? std::optional(mark->squares.front()) : std::nullopt;
}

/// The goal that all of a `question` states. Else it is empty.
WrittenGoal goal_of_question(const Item& item) {
  const Question& question = item.question();
  if (question.text.empty()) return {};
  const auto words = goal_words(question.text.value);
  // "Can White win?" claims nothing, and "Stalemate" is only a topic.
  if (!words || words->claims.empty() || words->is_open ||
      (words->is_topic && is_outcome(words->claims.front())))
    return {};
  // "Find the pin" claims no gain.
  if (words->claims.front().traits().means && !words->is_stated) return {};
  const auto goal = parse_goal(question.text.value);
  const auto is_move = [](const SourceText& choice) {
    const std::vector<ProseWord> typed = prose_words("1. " + choice.value);
    return typed.size() == 1 && typed.front().kind == ProseWord::Kind::Move;
  };
  if (goal && !question.choices.empty() &&
      !(goal->traits().is_played_from_diagram() && std::ranges::all_of(question.choices, is_move)))
    return {};
  if (!goal || goal->kind() == GoalKind::None || (lacks_square(*goal) && !marked_square(item))) return {};
  return {question.text, *goal};
}

/// Whether a question reads as a goal, but asks what that goal does not cover: who attacks an empty square,
/// whether the side that waits can castle, or for a fork on a board with no Kings.
bool asks_beside_goal(const Item& item, const Goal& goal) {
  if (goal.traits().answer == AnswerShape::Line && !goal.traits().means) return false;
  Diagnostics ignored;
  const std::optional<Position> position = set_up_position(item, goal, ignored, Captions::Read).position();
  const Claim& claim = goal.claims.front();
  if (goal.traits().means) return !position;
  // Everyday words such as "Save the Queen" may be meant more loosely than the goal.
  if (position && (goal.traits().answer == AnswerShape::AnyMove || claim.is_counted)) {
    const bool is_loose =
        claim.kind == GoalKind::Attack || claim.kind == GoalKind::Save || claim.kind == GoalKind::FreePiece;
    CheckedQuestion checked;

    checked.goal = goal;
    Diagnostics found;
    rules_check_for(claim.kind)({item, *position, goal, {item.move_language}}, claim, is_loose, checked,
                                found);
    if (!found.all().empty()) return true;
  }

  const bool is_about_square = claim.traits().names_piece() && claim.square && !claim.role;
  return position &&
         (goal.mover == ~position->turn() || (is_about_square && !position->board().at(*claim.square)));
}

}  // namespace

std::optional<Goal> read_goal(Item& item, Diagnostics& diagnostics) {
  if (item.question().goal.empty() && item.has_board()) {
    WrittenGoal asked = goal_of_question(item);
    if (const auto goal = asked.value(diagnostics); goal && !asks_beside_goal(item, *goal))
      item.edit<Question>().goal = std::move(asked);
  }
  if (item.question().goal.empty()) return std::nullopt;
  std::optional<Goal> goal = item.question().goal.value(diagnostics);
  if (const auto asked = goal_of_question(item).known();
      goal && asked && asked->kind() == goal->kind() &&
      (goal->traits().is_lesson || !goal->claims.front().square))
    goal->claims.front().is_counted |= asked->claims.front().is_counted;
  if (!goal || !lacks_square(*goal)) return goal;
  goal->claims.front().square = marked_square(item);
  if (goal->claims.front().square) return goal;
  diagnostics.error(Code::BadValue, item.question().goal.span(),
                    "this does not say which square is to be named",
                    R"(write a goal such as "name of e4", or mark one square)");
  return std::nullopt;
}

void keep_worded_solution(Item& item, const Position& position, Diagnostics& diagnostics) {
  if (!asks_in_own_words(item)) return;
  auto& question = item.edit<Question>();
  if (!question.choices.empty() || question.solution.empty()) return;
  const std::string& text = question.solution.value;
  const ScoreReading line = read_score(text, position, {item.move_language});
  if (!line.failed() && !line.score.main.plies.empty()) return;
  const MoveSetReading set = read_move_set(text, position, {item.move_language});
  const std::vector<ProseWord> words = prose_words(text);
  const auto is_square = [](const ProseWord& word) { return parse_square(word.text).has_value(); };
  // A mistyped move has a letter and a digit, or is read as one and is illegal.
  const bool has_move = std::ranges::any_of(words, [&](const ProseWord& word) {
    return word.kind == ProseWord::Kind::Move ||
           (!is_square(word) && is_digit(word.text.back()) && !parse_int(word.text));
  });
  const bool lists_squares = std::ranges::any_of(words, is_square);
  const bool is_illegal =
      !lists_squares && std::ranges::count(line.faults, Code::IllegalMove, &Fault::code) > 0;
  const bool lists_moves = set.faults.empty() && set.plies.size() > 1;
  if (!lists_moves && (has_move || is_illegal || !line.score.main.plies.empty())) return;
  if (lists_squares && !lists_moves) {
    diagnostics.note(Code::DoubtfulMove, question.solution.span(),
                     "this is not a legal move, so it is taken to name squares",
                     "it is printed as typed; put squares in `answer`, or correct the move");
  }
  SourceText worded = std::exchange(question.solution, {});
  if (!question.answer.empty())
    worded.value += (words.empty() || words.back().ends_sentence() ? " " : ". ") + question.answer.value;
  question.answer = std::move(worded);
}

bool asks_in_own_words(const Item& item) {
  if (item.question().text.empty() || !item.question().goal.empty()) return false;
  const auto words = goal_words(item.question().text.value);
  return !words || !words->claims.empty();
}

void check_question_words(Item& item, CheckedItem& checked, Language language, Solvers& solvers,
                          Diagnostics& diagnostics) {
  if (is_played_through(item.kind())) return;
  auto& question = item.edit<Question>();
  const std::optional<Goal>& goal = checked.question.goal;
  if (claims_something(goal) && !question.goal.empty() && question.goal.text().value != question.text.value) {
    const auto asked = goal_of_question(item).value(diagnostics);
    // The goal that was checked may name a greater prize than the one that was written.
    const Goal written =
        goal->kind() == GoalKind::Material ? question.goal.value(diagnostics).value_or(*goal) : *goal;
    if (asked && !asks_for_goal(*asked, *goal, checked) && !asks_for_goal(*asked, written, checked)) {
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
  const std::optional<Reply> reply = reply_of(question.answer.value, language);
  if (!reply) return;
  // It answers the author's own question, which may be the goal's opposite.
  const auto words = goal_words(question.text.value);
  if (!question.text.empty() && !words) {
    checked.question.answer_says_so = true;
    return;
  }
  const std::optional<bool> yes = checked.question.yes || !solvers.options().solve
                                      ? checked.question.yes
                                      : answer_to_open_mate(words, checked, solvers);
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
