#include "check/check_item.hpp"

#include <utility>

#include "check/game_diagrams.hpp"
#include "check/goals/word_choices.hpp"
#include "check/movie.hpp"
#include "check/solitaire.hpp"
#include "check/words/implied_keys.hpp"
#include "check/words/question_words.hpp"
#include "check/words/sheet_notes.hpp"
#include "notation/read/remarks.hpp"

namespace caxton {
namespace {

bool can_be_checked_when_teaching(const Goal& goal) {
  const Claim& claim = goal.claims.front();
  return goal.traits().answer != AnswerShape::Line ||
         (goal.claims.size() == 1 && claim.kind == GoalKind::Mate && claim.count == 1);
}

void ask(const Item& item, const ItemPosition& set_up, Solvers& solvers, CheckedItem& checked,
         Diagnostics& diagnostics) {
  const std::optional<Goal>& goal = checked.question.goal;
  const bool claims = claims_something(goal);
  if (claims && set_up.position()->is_teaching() && !can_be_checked_when_teaching(*goal)) {
    return diagnostics.error(Code::IllegalPosition, item.question().goal.span(),
                             "this goal can only be checked in a legal position",
                             "add what is missing from the board, or write \"goal: none\"");
  }
  if (has_word_choices(item, goal, set_up.position()))
    return read_word_choices(item, checked.question, diagnostics);
  if (!claims && item.question().solution.empty() && item.question().choices.empty()) {
    if (!item.question().text.empty()) checked.question.verdict = Verdict::Unchecked;
    return;
  }
  const bool descriptive =
      std::any_of(set_up.history.begin(), set_up.history.end(), std::mem_fn(&Score::descriptive));
  const bool in_own_words = asks_in_own_words(item);
  checked.question = check_question({item,
                                     *set_up.position(),
                                     checked.question.goal,
                                     {item.move_language, set_up.history},
                                     descriptive,
                                     in_own_words},
                                    solvers, diagnostics);
  if (in_own_words && checked.question.verdict == Verdict::Legal)
    checked.question.verdict = Verdict::Unchecked;
}

/// The same for a goal or a solution that only words supply. The author asked for no proof of it, so what is
/// not shown to be wrong is only a note.
void ask_as_implied(const Item& item, const ItemPosition& set_up, Solvers& solvers, CheckedItem& checked,
                    Diagnostics& diagnostics) {
  Diagnostics found;
  ask(item, set_up, solvers, checked, found);
  for (Diagnostic diagnostic : found.all()) {
    if (diagnostic.severity == Severity::Warning) diagnostic.severity = Severity::Note;
    diagnostics.add(std::move(diagnostic));
  }
}

std::vector<Mark> marks_of(const Item& item, const std::vector<WrittenMark>& texts, const Board& board,
                           Move last_move, Diagnostics& diagnostics) {
  std::vector<Mark> marks;
  for (const WrittenMark& written : texts) {
    const auto mark = written.value(diagnostics);
    if (!mark) continue;
    if (const auto fault =
            drawing_fault(*mark, written.text().value, board, last_move, item.crop.value_or(Crop{}))) {
      diagnostics.add(*fault, written.text());
    } else {
      marks.push_back(*mark);
    }
  }
  return marks;
}

void check_marks(const Item& item, CheckedItem& checked, Diagnostics& diagnostics) {
  checked.marks = marks_of(item, item.marks, checked.diagram->board, checked.last_move, diagnostics);
  if (item.marks.empty() && !is_played_through(item.kind()) && checked.game) {
    // Marks that a chess program drew on this position. The author did not type them, so a faulty one is
    // dropped.
    const Line& line = checked.game->main;
    std::vector<WrittenMark> drawn;
    for (std::string& text :
         drawn_marks(line.plies.empty() ? line.opening_drawing : line.plies.back().drawing))
      drawn.emplace_back(SourceText{std::move(text)});
    Diagnostics ignored;
    checked.marks = marks_of(item, drawn, checked.diagram->board, checked.last_move, ignored);
  }
  for (std::size_t frame = 0; frame < std::min(item.movie().frames.size(), checked.frames.size()); ++frame) {
    const auto [position, last] = frame_position(item, checked, frame);
    checked.frames[frame].marks =
        marks_of(item, item.movie().frames[frame].marks, position.board(), last.move, diagnostics);
  }
  const std::optional<Score>& solution = checked.question.solution;
  const bool solved = solution && !solution->main.plies.empty();
  if (item.question().answer_marks.empty() ||
      (!solved && !item.question().goal.empty() && checked.verdict < Verdict::Supported))
    return;
  checked.question.answer_marks = marks_of(
      item, item.question().answer_marks, solved ? final_position(*solution).board() : checked.diagram->board,
      solved ? solution->main.plies.back().move : checked.last_move, diagnostics);
}

/// Its solution is words, which the key prints before those of `answer`.
void ask_without_board(Item& item, CheckedItem& checked, Diagnostics& diagnostics) {
  auto& question = item.edit<Question>();
  checked.verdict = checked.question.verdict = Verdict::Unchecked;
  if (claims_something(checked.question.goal)) {
    diagnostics.error(Code::BadValue, question.goal.span(), "this goal needs a board",
                      R"(give the exercise a position, or write "goal: none")");
  } else if (!question.choices.empty()) {
    read_word_choices(item, checked.question, diagnostics);
  } else if (question.answer.empty()) {
    question.answer = std::exchange(question.solution, {});
  } else if (!question.solution.empty()) {
    diagnostics.error(Code::BadValue, question.solution.span(), "a question with no board has one answer",
                      "put these words in `answer`");
  }
}

/// Sets the goal and the solution that only words supply, and asks the question.
void ask_on_board(Item& item, const ItemPosition& set_up, std::optional<TaskInWords>& task, Solvers& solvers,
                  CheckedItem& checked, Diagnostics& diagnostics) {
  const Position position = set_up.position().value_or(Position());
  bool implied = false;
  if (!position.is_teaching() && task.emplace(item, position).goal()) {
    checked.question.goal = task->goal();
    item.edit<Question>().goal = {task->sentence(), *task->goal()};
    implied = true;
  }
  if ((!position.is_teaching() || checked.question.goal || asks_in_own_words(item)) &&
      answer_is_solution(item, checked.question.goal, position)) {
    item.edit<Question>().solution = std::exchange(item.edit<Question>().answer, {});
    implied = implied || (!checked.question.goal && !asks_in_own_words(item));
  }
  keep_worded_solution(item, position, diagnostics);
  (implied ? ask_as_implied : ask)(item, set_up, solvers, checked, diagnostics);
  // A task that is not settled stays the author's words, and becomes no heading of ours and no exported goal.
  if (implied && checked.question.verdict == Verdict::Unverified) {
    checked.question.verdict = Verdict::Legal;
    if (task && task->goal()) {
      checked.question.goal.reset();
      item.edit<Question>().goal = {};
      task.reset();
    }
  }
  checked.verdict = checked.question.verdict;
}

}  // namespace

CheckedItem check_item(Item& item, const ItemLookup& lookup, Solvers& solvers, Diagnostics& diagnostics) {
  CheckedItem checked;
  checked.verdict = Verdict::Failed;
  if (item.damaged && !item.has_board()) return checked;

  checked.question.goal = read_goal(item, diagnostics);
  const bool names_square = traits_of(checked.question.goal).subject == GoalSubject::Square;
  if (!item.has_board() && !item.question().text.empty() && !names_square) {
    ask_without_board(item, checked, diagnostics);
    check_prose(item, lookup, checked, &solvers, diagnostics);
    if (diagnostics.has_errors()) checked.verdict = Verdict::Failed;
    return checked;
  }
  const bool goal_is_read = !diagnostics.has_errors();
  const ItemPosition set_up = set_up_position(item, checked.question.goal, diagnostics, Captions::Read);
  const bool staged = !diagnostics.has_errors() || !goal_is_read;
  checked.verdict = Verdict::Legal;
  checked.diagram = set_up.diagram;
  checked.changes = set_up.changes;
  checked.turn_is_stated = set_up.turn_is_stated;
  if (!set_up.history.empty()) {
    const Score& lead = set_up.history.front();
    if (!lead.main.plies.empty()) checked.last_move = lead.main.plies.back().move;
    if (set_up.has_given) checked.given = set_up.history.back();
    if (!item.moves.empty() || !item.movie().frames.empty()) checked.game = lead;
    checked.question.solver = set_up.position()->turn();
  } else if (checked.diagram) {
    checked.question.solver = checked.diagram->turn;
  }
  std::optional<TaskInWords> task;
  if (checked.diagram && !diagnostics.has_errors()) {
    ask_on_board(item, set_up, task, solvers, checked, diagnostics);
    if (!diagnostics.has_errors())
      check_question_words(item, checked, lookup.language(), solvers, diagnostics);
  }
  if (item.kind() == ItemKind::Example && !checked.question.solution && !diagnostics.has_errors()) {
    diagnostics.error(Code::BadValue, item.span, "this example has no moves to show",
                      "give it a \"solution\"");
  }
  if (checked.game && item.kind() == ItemKind::Movie && !diagnostics.has_errors())
    make_frames(item, checked, diagnostics);
  if (checked.game && item.game().solitaire && !diagnostics.has_errors())
    checked.solitaire = check_solitaire(item, *checked.game, solvers, diagnostics);
  if (checked.game && item.game().diagrams == GameDiagrams::Auto)
    checked.illustrated = std::make_shared<const Score>(with_chosen_diagrams(*checked.game));
  if (checked.diagram && staged) check_marks(item, checked, diagnostics);
  check_prose(item, lookup, checked, &solvers, diagnostics);
  if (!diagnostics.has_errors()) note_leaks(item, checked, diagnostics);
  // The texts are read again for printing, since only the whole ones line up with their source.
  if (Diagnostics ignored; task && task->move_into_goal(item))
    check_prose(item, lookup, checked, nullptr, ignored);
  if (item.damaged || diagnostics.has_errors()) checked.verdict = Verdict::Failed;
  return checked;
}

}  // namespace caxton
