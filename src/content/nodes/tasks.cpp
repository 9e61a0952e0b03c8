#include "content/nodes/tasks.hpp"

#include <fmt/format.h>

#include "check/play_tree.hpp"
#include "chess/movegen.hpp"
#include "content/nodes/diagrams.hpp"
#include "content/nodes/journeys.hpp"
#include "content/nodes/lessons.hpp"
#include "content/nodes/stipulation.hpp"

namespace caxton {
namespace {

ShownMove played(const Position& position, Move move, MoveStyle style) {
  if (move.is_null()) return {"", write_number(position, style) + "–", position.board()};
  return {to_uci(move), write_number(position, style) + write_move(position, move, style),
          position.after(move).board()};
}

std::vector<ShownMove> played_line(const Score& score, MoveStyle style) {
  std::vector<ShownMove> moves;
  Position position = score.start;
  for (const Ply& ply : score.main.plies) {
    moves.push_back(played(position, ply.move, style));
    position = position.after(ply.move);
  }
  return moves;
}

Task::Turn turn_of(const PlayNode& node, MoveStyle style) {
  Task::Turn turn{node.position.board()};
  for (const Move move : legal_moves(node.position)) turn.possible.push_back(to_uci(move));
  for (const auto& [move, reply, next] : node.ways) {
    turn.ways.push_back(
        {played(node.position, move, style),
         reply.is_null() ? std::nullopt : std::optional(played(node.position.after(move), reply, style)),
         next});
  }
  return turn;
}

Task choice_among(std::vector<std::string> options, std::size_t right) {
  return {.kind = Task::Kind::Choice, .options = std::move(options), .right = {right}};
}

/// From Black's lead to White's. The list is the same for all leads but the very largest.
Task material_task(const ByColour<int>& material, const ContentContext& context) {
  constexpr int usual_most = 20;
  const int lead = material[Colour::White] - material[Colour::Black];
  const int most = usual_most * std::max(1, (std::abs(lead) + usual_most - 1) / usual_most);
  std::vector<std::string> options{context.phrase("count-level")};
  for (const int sign : {1, -1}) {
    for (int points = 1; points <= most; ++points) options.push_back(lead_in_words(sign * points, context));
  }
  return choice_among(std::move(options), static_cast<std::size_t>(lead >= 0 ? lead : most - lead));
}

/// The list is the same for all numbers but the very largest.
Task number_task(int right) {
  constexpr int usual_most = 30;
  std::vector<std::string> options;
  for (int number = 0; number <= usual_most * (right / usual_most + 1); ++number)
    options.push_back(std::to_string(number));
  return choice_among(std::move(options), static_cast<std::size_t>(right));
}

Task naming_task(Square asked, MoveStyle style) {
  std::vector<std::string> names;
  for (const Square square : Bitboard::all()) names.push_back(write_square(square, Colour::White, style));
  const std::string right = write_square(asked, Colour::White, style);
  std::ranges::sort(names);
  const auto index = static_cast<std::size_t>(std::ranges::find(names, right) - names.begin());
  return choice_among(std::move(names), index);
}

std::optional<Task> choice_task(const CheckedQuestion& question, const ContentContext& context) {
  Task task{Task::Kind::Choice};
  for (std::size_t index = 0; index < question.choices.size(); ++index) {
    if (question.choices[index].right) task.right.push_back(index);
  }
  if (!task.right.empty()) return task;
  if (question.yes) return choice_among({context.phrase("yes"), context.phrase("no")}, *question.yes ? 0 : 1);
  if (question.count && question.goal && question.goal->claims.front().is_counted)
    return number_task(*question.count);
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
    return Task{.kind = Task::Kind::Squares, .squares = *question.squares};
  }
  if (const GoalTraits& goal = traits_of(question.goal); goal.lists_moves()) {
    PlayNode node{question.solution ? question.solution->start : *asked};
    for (const Move move : question.keys) node.ways.push_back({move});
    Task task{.kind = goal.answer == AnswerShape::AnyMove ? Task::Kind::Moves : Task::Kind::MoveSet,
              .turns = {turn_of(node, style)}};
    for (std::size_t index = 0; index < question.keys.size(); ++index)
      task.turns.front().ways[index].move.text = write_move(node.position, question.keys[index], style);
    return task;
  }
  Task task;
  for (const PlayNode& node : play_tree(question)) {
    if (task.turns.empty()) style.black_first = is_numbered_from_black(question.goal, node.position);
    task.turns.push_back(turn_of(node, style));
  }
  return task.turns.empty() ? std::nullopt : std::optional(std::move(task));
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
  std::optional<Task> task = choice_task(checked.question, context);
  if (!task && checked.question.choices.empty()) {
    task = board_task(checked, context.move_style);
    const std::optional<Diagram> diagram = question_diagram(item, context);
    if (!task || !diagram || !stays_within(*task, diagram->crop.squares())) return nullptr;
    // A twin's change is made on the board, as given moves are played.
    if (context.document.items[item].is_twin() && context.document.goes_on(item))
      task->given = {{"", {context.document.items[item].part, ')'}, diagram->board}};
    if (checked.given) task->given = played_line(*checked.given, context.move_style);
  }
  if (!task) return nullptr;
  task->points = context.document.items[item].question().points.value_or(1);
  return std::make_shared<const Task>(std::move(*task));
}

std::shared_ptr<const Replay> replay_of(ItemIndex item, const ContentContext& context) {
  const std::optional<Score>& game = context.checked.items[item].game;
  if (context.medium != Medium::Web || !game || game->main.plies.empty()) return nullptr;
  const std::optional<Diagram> last = question_diagram(item, context);
  if (!last) return nullptr;
  return std::make_shared<const Replay>(
      Replay{{game->start.board(), last->bottom, last->coordinates}, played_line(*game, context.move_style)});
}

}  // namespace caxton
