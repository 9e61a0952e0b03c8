#include "content/nodes/tasks.hpp"

#include "content/navigation.hpp"
#include "content/nodes/diagrams.hpp"
#include "content/nodes/explanation.hpp"
#include "content/nodes/journeys.hpp"
#include "content/nodes/lessons.hpp"
#include "content/nodes/replays.hpp"
#include "content/nodes/stipulation.hpp"
#include "content/nodes/turns.hpp"

namespace caxton {
namespace {

std::vector<ShownMove> played_line(const Score& score, MoveStyle style) {
  std::vector<ShownMove> moves;
  Position position = score.start;
  for (const Ply& ply : score.main.plies) {
    moves.push_back(shown_move(position, ply.move, style));
    position = position.after(ply.move);
  }
  return moves;
}

Task form_of(std::vector<Task::Field> fields) {
  return {.kind = Task::Kind::Form, .fields = std::move(fields)};
}

/// Who leads, and by how much.
Task material_task(const ByColour<int>& material, const ContentContext& context) {
  const int lead = material[Colour::White] - material[Colour::Black];
  return form_of({{{context.phrase("white-side"), context.phrase("black-side"),
                    with_capital(context.phrase("count-level"))},
                   lead > 0   ? 0U
                   : lead < 0 ? 1U
                              : 2U},
                  {{}, static_cast<std::size_t>(std::abs(lead))}});
}

/// The file, and then the rank, which is the last character of a name in every notation.
Task naming_task(Square asked, MoveStyle style) {
  std::vector<Task::Field> fields(2);
  const auto add = [](Task::Field& field, const std::string& part, bool is_right) {
    if (std::ranges::count(field.options, part) == 0) field.options.push_back(part);
    if (is_right)
      field.right = static_cast<std::size_t>(std::ranges::find(field.options, part) - field.options.begin());
  };
  for (const Square square : Bitboard::all()) {
    const std::string name = write_square(square, Colour::White, style);
    add(fields[0], name.substr(0, name.size() - 1), square == asked);
    add(fields[1], name.substr(name.size() - 1), square == asked);
  }
  return form_of(std::move(fields));
}

/// In the key's words, or else in those that the move would get on the board. Empty if nothing is known.
std::string refutation_of(const Choice& choice, const CheckedItem& checked, const ContentContext& context) {
  const CheckedQuestion& question = checked.question;
  const std::optional<Position> asked = checked.asked_position();
  if (!asked || checked.verdict < Verdict::Trusted || choice.right || choice.move.is_null()) return {};
  for (const FailedTry& failed : question.refutations) {
    if (failed.ply == 0 && failed.moves.front() == choice.move)
      return words_in(refutation_sentence(failed, question, *asked, context)) + ".";
  }
  if (!question.goal || !traits_of(question.goal).lists_moves()) return {};
  const Flaw flaw = miss_of(*asked, question.goal->claims.front(), choice.move).flaw;
  return flaw == Flaw::Other
             ? ""
             : std::string(
                   locale_of(context.document.language).text("screen", keyword_for(flaw_words, flaw)));
}

std::optional<Task> choice_task(const CheckedItem& checked, const ContentContext& context) {
  const CheckedQuestion& question = checked.question;
  Task task{Task::Kind::Choice};
  for (std::size_t index = 0; index < question.choices.size(); ++index) {
    if (question.choices[index].right) task.right.push_back(index);
    task.refutations.push_back(refutation_of(question.choices[index], checked, context));
  }
  if (!task.right.empty()) return task;
  if (question.yes)
    return form_of({{{context.phrase("yes"), context.phrase("no")}, *question.yes ? 0U : 1U}});
  if (question.count && question.goal && question.goal->claims.front().is_counted)
    return form_of({{{}, static_cast<std::size_t>(*question.count)}});
  if (question.material) return material_task(*question.material, context);
  if (traits_of(question.goal).mark == MarkKind::Label && question.squares && !question.squares->empty())
    return naming_task(question.squares->front(), context.move_style);
  return std::nullopt;
}

std::optional<Task> board_task(const CheckedItem& checked, MoveStyle style) {
  const CheckedQuestion& question = checked.question;
  const std::optional<Position> asked = checked.asked_position();
  if (!asked) return std::nullopt;
  if (const Claim* lesson = lesson_of(checked); lesson != nullptr && question.squares) {
    if (lesson->traits().mark == MarkKind::Arrow)
      return journey_task(*lesson, asked->board(), *question.squares, style);
    Task task{.kind = Task::Kind::Squares, .squares = *question.squares, .subject = lesson->square};
    if (lesson->traits().mark == MarkKind::Ghost)
      task.placed = {question.solver, lesson->role.value_or(Role::Queen)};
    return task;
  }
  if (const GoalTraits& goal = traits_of(question.goal); question.goal && goal.lists_moves()) {
    return Task{.kind = goal.answer == AnswerShape::AnyMove ? Task::Kind::Moves : Task::Kind::MoveSet,
                .turns = {turn_among(question.solution ? question.solution->start : *asked,
                                     question.goal->claims.front(), question.keys, style)}};
  }
  if (question.play.empty() || !question.solution) return std::nullopt;
  Task task;
  style.black_first = is_numbered_from_black(question.goal, question.play.front().position);
  for (const PlayNode& node : question.play) task.turns.push_back(turn_of(node, style));
  // The pupil plays the winner.
  if (traits_of(question.goal).player == GoalPlayer::Opponent)
    task.given = {played_line(*question.solution, style).front()};
  return task;
}

/// A cropped diagram may leave out a square that the answer needs.
bool stays_within(const Task& task, Bitboard shown) {
  std::string names;
  for (const Square square : shown) names += name_of(square) + " ";
  for (const Task::Turn& turn : task.turns) {
    for (const Task::Way& way : turn.ways) {
      if (names.find(way.move.squares.substr(0, 2)) == std::string::npos ||
          names.find(way.move.squares.substr(2, 2)) == std::string::npos)
        return false;
    }
  }
  return std::ranges::all_of(task.squares, [&](Square square) { return shown.has(square); });
}

}  // namespace

std::shared_ptr<const Task> task_of(ItemIndex item, const ContentContext& context) {
  const CheckedItem& checked = context.checked.items[item];
  if (context.medium != Medium::Web || context.answers != AnswerPlacement::Inline ||
      checked.verdict == Verdict::Failed)
    return nullptr;
  std::optional<Task> task = choice_task(checked, context);
  if (!task && checked.question.choices.empty()) {
    task = board_task(checked, context.move_style);
    const std::optional<Diagram> diagram = question_diagram(item, context);
    if (!task || !diagram || !stays_within(*task, diagram->crop.squares())) return nullptr;
    std::vector<ShownMove> given;
    // A twin's change is made on the board, as given moves are played.
    if (context.document.items[item].is_twin() && context.document.goes_on(item))
      given = {{"", {context.document.items[item].part, ')'}, diagram->board}};
    if (checked.given) given = played_line(*checked.given, context.move_style);
    task->given.insert(task->given.begin(), given.begin(), given.end());
  }
  if (!task) return nullptr;
  task->points = context.document.items[item].question().points.value_or(1);
  return std::make_shared<const Task>(std::move(*task));
}

}  // namespace caxton
