#include <fmt/format.h>

#include "chess/fen.hpp"
#include "content/nodes/answers.hpp"
#include "content/nodes/diagrams.hpp"
#include "content/nodes/items.hpp"
#include "content/nodes/lessons.hpp"
#include "content/nodes/problems.hpp"
#include "content/nodes/stipulation.hpp"
#include "content/nodes/tasks.hpp"

namespace caxton {
namespace {

constexpr int most_mate_lines = 8;
constexpr int most_stars = 5;
/// In a shorter run than this, the longest solution would say too much about each.
constexpr std::size_t exercises_that_hide_one = 4;
constexpr int usual_open_lines = 3;
/// In bytes.
constexpr std::size_t longest_brief_caption = 90;

int numbered_moves(const Score& solution) {
  const auto plies = static_cast<int>(solution.main.plies.size());
  return (plies + (solution.start.turn() == Colour::White ? 1 : 2)) / 2;
}

/// A count of 0 is left for the run to settle.
AnswerLines lines_by_goal(const Item& item, const CheckedItem& checked) {
  using Kind = AnswerLines::Kind;
  const Goal* goal = stated_goal(item, checked);
  const Claim claim = goal != nullptr && goal->claims.size() == 1 ? goal->claims.front() : Claim{};
  const GoalTraits& traits = claim.traits();
  if (checked.question.count && (claim.is_counted || !item.question().text.empty())) return {Kind::Plain, 1};
  if (traits.lines > 0)
    return {traits.answer == AnswerShape::YesOrNo ? Kind::YesOrNo : Kind::Plain, traits.lines};
  const auto& solution = checked.question.solution;
  if (!solution && goal == nullptr) return {Kind::Plain, item.part == 0 ? 2 : 1};
  AnswerLines lines{Kind::Moves, 0, solution ? solution->start.move_number() : 1,
                    solution ? solution->start.turn() : checked.question.solver};
  if (claim.kind == GoalKind::Mate) {
    lines.count = std::min(claim.count, most_mate_lines);
    lines.ends_with_white =
        lines.first_mover == Colour::White && claim.count > 0 && lines.count == claim.count;
  }
  return lines;
}

/// The lines under each exercise of a run. Their number follows from the goal, or else from the run as a
/// whole, so that it never tells which solution is longer than another.
std::vector<AnswerLines> answer_lines_for(ItemRange exercises, bool are_problems,
                                          const ContentContext& context) {
  std::vector<AnswerLines> all;
  std::size_t open_ended = 0;
  int longest = 0;
  std::size_t most_plies = 0;

  for (std::size_t index = exercises.first; index < exercises.end; ++index) {
    const CheckedItem& checked = context.checked.items[index];
    all.push_back(lines_by_goal(context.document.items[index], checked));
    if (all.back().count != 0 || !checked.question.solution) continue;
    ++open_ended;
    longest = std::max(longest, numbered_moves(*checked.question.solution));
    most_plies = std::max(most_plies, checked.question.solution->main.plies.size());
  }
  const bool is_one_move = open_ended > 0 && most_plies <= 2;  // The reply asks nothing of the pupil.
  const ExerciseSettings& settings = context.style.exercises;
  for (std::size_t index = exercises.first; index < exercises.end; ++index) {
    const Item& item = context.document.items[index];
    AnswerLines& lines = all[index - exercises.first];
    if (lines.count == 0 && is_one_move && !item.question().lines) lines = {AnswerLines::Kind::Plain, 1};
    if (lines.count == 0)
      lines.count = open_ended < exercises_that_hide_one ? usual_open_lines : std::clamp(longest, 2, 4);
    if (item.question().lines && *item.question().lines != lines.count) {
      lines.count = *item.question().lines;
      lines.ends_with_white = false;
      if (lines.kind == AnswerLines::Kind::YesOrNo) lines.kind = AnswerLines::Kind::Plain;
    }
    if (item.part != 0) lines.label = {item.part};
    const bool usual = settings.lines && !are_problems && item.question().choices.empty();
    if (context.shows_answers() || (!item.question().lines && !usual)) lines.count = 0;
    if (lines.kind == AnswerLines::Kind::YesOrNo) lines.boxes = {context.phrase("yes"), context.phrase("no")};
  }
  return all;
}

Text stipulation_text(const Item& item, const CheckedItem& checked, const ContentContext& context) {
  if (!checked.question.text.empty()) {
    const std::string turn = turn_in_words(item, checked, context);
    Text asked = turn.empty() ? Text{} : Text{{turn + " "}};
    return asked += context.text(checked.question.text);
  }
  std::string words = stipulation(item, checked, context);
  // It is a sentence unless the template sets it like a heading.
  const TypeStyle& style = context.style.type[TypeRole::Stipulation];
  if (style.face == FaceRole::Text && !style.capitals && !words.empty() && !words.ends_with('?'))
    words += '.';
  const Goal* goal = stated_goal(item, checked);
  const Claim claim = goal != nullptr ? goal->claims.front() : Claim{};
  // A square's name is never set in capitals.
  Text text;
  for (const std::optional<Square> square : {claim.square, claim.target}) {
    const Colour side = lesson_of(checked) != nullptr ? Colour::White : checked.question.solver;
    const std::string name = square ? write_square(*square, side, context.move_style) : "";
    const std::size_t at = square ? words.find(name) : std::string::npos;
    if (at == std::string::npos) continue;
    text += {{words.substr(0, at)}, {name, {}, true}};
    words.erase(0, at + name.size());
  }
  if (!words.empty()) text.push_back({std::move(words)});
  return text;
}

QuestionNode question_node(const Item& item, const CheckedItem& checked, AnswerLines lines,
                           const ContentContext& context) {
  QuestionNode node{.label = item.part == 0 || item.is_twin() ? "" : item.printed_number(),
                    .given = item.part == 0 ? Text{} : given_moves(checked, context),
                    .stipulation = stipulation_text(item, checked, context),
                    .in_own_words = !checked.question.text.empty(),
                    .choices = choice_nodes(checked, context),
                    .lines = std::move(lines)};
  if (!checked.question.hint.empty()) {
    node.hint = {{context.phrase("hint") + " ", in_bold}};
    node.hint += context.text(checked.question.hint);
  }
  if (item.question().points) node.points = context.counted("points", *item.question().points);
  return node;
}

/// A later twin is asked by its change, and by its stipulation only where that differs from the diagram's.
void ask_as_twin(QuestionNode& question, ItemIndex twin, const ContentContext& context) {
  const auto task = [&](ItemIndex index) {
    return stipulation(context.document.items[index], context.checked.items[index], context);
  };
  const CheckedItem& checked = context.checked.items[twin];
  question.label = {context.document.items[twin].part, ')'};
  question.stipulation = changes_text(checked.changes, context);
  question.in_own_words = question.is_twin = true;
  if (const std::string words = task(twin); words != task(board_item(twin, context.document)))
    question.stipulation.push_back({(question.stipulation.empty() ? "" : ", ") + words});
}

/// A notation quiz asks how a move is written, so an arrow shows the move.
std::optional<Diagram> exercise_diagram(ItemIndex index, const ContentContext& context) {
  const CheckedItem& checked = context.checked.items[index];
  std::optional<Diagram> diagram = question_diagram(index, context);
  const Goal* goal = stated_goal(context.document.items[index], checked);
  const auto& solution = checked.question.solution;
  if (goal != nullptr && goal->traits().answer == AnswerShape::Spelling && diagram &&
      diagram->marks.empty() && solution && !solution->main.plies.empty()) {
    const Move move = solution->main.plies.front().move;
    diagram->marks.push_back({MarkKind::Arrow, {move.arrow_from(), move.arrow_to()}});
  }
  return diagram;
}

/// The board of all the parts has the marks of each, and shows the side to move if they agree on it.
std::optional<Diagram> shared_diagram(ItemIndex first, const ContentContext& context) {
  std::optional<Diagram> shared = exercise_diagram(first, context);
  bool disagree = false;
  for (ItemIndex part{first + 1};
       shared && context.document.goes_on(part) && !context.document.items[part].is_twin(); ++part) {
    const std::optional<Diagram> own = question_diagram(part, context);
    if (!own) continue;
    add_task_marks(context.document.items[part], context.checked.items[part], shared->marks);
    shared->unnamed |= own->unnamed;
    if (own->unnamed) shared->coordinates = own->coordinates;
    disagree = disagree || (shared->turn && own->turn && shared->turn != own->turn);
    if (own->turn) shared->turn = own->turn;
  }
  if (shared && disagree) shared->turn.reset();
  return shared;
}

void add_question(ExerciseNode& node, ItemIndex index, AnswerLines lines, ContentContext& context) {
  const CheckedItem& checked = context.checked.items[index];
  node.questions.push_back(question_node(context.document.items[index], checked, std::move(lines), context));
  if (context.document.items[index].is_twin() && node.questions.size() > 1)
    ask_as_twin(node.questions.back(), index, context);
  node.questions.back().task = task_of(index, context);
  if (checked.is_refused) node.board.stamp = context.phrase("failed");
  if (context.answers != AnswerPlacement::Inline && context.answers != AnswerPlacement::Footer) return;
  // A footnote would stand in plain sight under an answer that is upside down or hidden, and give it away.
  const bool had_foot = context.has_foot;
  context.has_foot =
      had_foot && context.answers == AnswerPlacement::Inline && context.medium == Medium::Paper;
  AnswerNode& answer = node.answers.emplace_back(answer_node(index, context));
  context.has_foot = had_foot;
  if (context.medium == Medium::Paper && !context.has_answer_faces()) return;
  std::optional<Diagram> diagram = answer_diagram(index, context);
  if (context.has_answer_faces() || (diagram && !diagram->marks.empty()))
    answer.board = diagram_node(index, std::move(diagram), context);
}

/// One problem makes a problem page of its whole run, so that all the heads stand alike.
bool has_problem(ItemRange exercises, const ContentContext& context) {
  const auto items =
      std::span(context.document.items).subspan(exercises.first, exercises.end - exercises.first);
  return std::ranges::any_of(items, [&](const Item& item) { return context.is_set_as_problem(item); });
}

/// In Chess960 the board does not show who may castle, nor with which Rook.
Text chess960_rights(const CheckedItem& checked, const ContentContext& context) {
  if (!checked.diagram || checked.diagram->variant != Variant::Chess960) return {};
  std::vector<std::string> rooks;
  for (const Square rook : checked.diagram->castling) rooks.push_back(name_of(rook));
  if (rooks.empty()) return {};
  return {{context.phrase("chess960-rights", {{"squares", join(rooks, ", ")}}), {}, true}};
}

ExerciseNode exercise_node(ItemIndex index, bool is_problem, ContentContext& context) {
  const Item& item = context.document.items[index];
  const CheckedItem& checked = context.checked.items[index];
  ExerciseNode node{
      .tag = context.next_tag(),
      .board = diagram_node(index, shared_diagram(index, context), context),
      .anchor = item_anchor(index),
      .number = item.is_twin() && item.is_later_part() ? item.printed_number() : std::to_string(item.number),
      .given = item.part == 0 ? given_moves(checked, context) : Text{},
      .title = context.text(checked.title),
      .caption = context.caption(checked.caption),
      .brief_caption = item.caption.value.size() <= longest_brief_caption};
  if (Text rights = chess960_rights(checked, context); !rights.empty())
    node.caption.push_back(std::move(rights));
  for (int star = 0; item.difficulty && star < most_stars; ++star)
    node.stars += star < *item.difficulty ? "★" : "☆";
  if (const std::optional<Diagram>& shown = node.board.diagram)
    node.piece_count = fmt::format("({} + {})", shown->board.pieces(Colour::White).count(),
                                   shown->board.pieces(Colour::Black).count());
  node.is_problem = is_problem;
  if (!context.prints_source_with_answer(item)) {
    if (node.is_problem) node.composer = context.text(checked.composer);
    node.source = node.is_problem ? context.text(checked.source) : context.credit(checked);
  }
  if (context.style.exercises.qr_code && checked.diagram && item.legal && lesson_of(checked) == nullptr)
    node.address = std::string("https://lichess.org/analysis/") +
                   (checked.diagram->variant == Variant::Chess960 ? "chess960/" : "") +
                   replace_all(to_fen(*checked.diagram), " ", "_");
  if (context.answers == AnswerPlacement::End) node.answer_anchor = answer_anchor(index);
  return node;
}

/// Which parts of it are printed, and in which order.
std::vector<ExerciseLine> order_of(const ExerciseNode& exercise, Medium medium) {
  using enum ExercisePart;
  assert(!exercise.questions.empty());
  assert(exercise.answers.empty() || exercise.answers.size() == exercise.questions.size());
  const bool on_paper = medium == Medium::Paper;
  const bool is_problem = exercise.is_problem;
  const bool has_parts = !exercise.questions.front().label.empty();
  std::vector<ExerciseLine> order;
  const auto add = [&](std::vector<std::vector<ExercisePart>> lines,
                       std::optional<std::size_t> question = {}) {
    for (std::vector<ExercisePart>& parts : lines) {
      const bool is_labelled = !exercise.questions[question.value_or(0)].label.empty();
      if (!is_labelled) std::erase(parts, Label);
      if (exercise.composer.empty()) std::erase(parts, Composer);
      // On paper a sole question is asked in the head, and each of several under its own number.
      if (is_labelled != question.has_value() && on_paper) std::erase(parts, Stipulation);
      if (has_parts && on_paper && !is_problem) std::erase(parts, Number);
      if (!is_problem || !exercise.board.diagram) std::erase(parts, PieceCount);
      if (exercise.stars.empty() || question > 0U) std::erase(parts, Stars);
      if (exercise.questions[question.value_or(0)].points.empty()) std::erase(parts, Worth);
      if (exercise.answers.empty()) std::erase(parts, Answer);
      if (!parts.empty()) order.push_back({std::move(parts), question});
    }
  };
  if (!on_paper) {
    // The words of one of several questions stand next to its controls and its answer, and so come last.
    const bool asks_above = medium == Medium::Web && exercise.questions.size() == 1 && !has_parts;
    add({{Number, Stars}, {Composer}});
    if (asks_above) add({{Given}, {Label, Stipulation, Worth}});
    add({{Board}, {PieceCount}, {Title}});
    if (!asks_above) add({{Given}});
    add({{Caption}, {Source}});
    for (std::size_t index = 0; index < exercise.questions.size(); ++index) {
      add({{Given}}, index);
      if (!asks_above) add({{Label, Stipulation, Worth}}, index);
      add({{Choices}, {Hint}, {Answer}}, index);
    }
    return order;
  }
  if (is_problem) {
    exercise.composer.empty() ? add({{Number, Source}}) : add({{Number, Composer}, {Source}});
    add({{Title}, {Board}, {Given, Stipulation, PieceCount}, {Caption}});
  } else {
    add({{Board}, {Number, Given, Stipulation, Title, Caption}, {Source}});
  }
  for (std::size_t index = 0; index < exercise.questions.size(); ++index)
    add({{Label, Given, Stipulation}, {Choices}, {Hint}, {Stars, Worth}}, index);
  for (std::size_t index = 0; index < exercise.answers.size(); ++index) add({{Answer}}, index);
  return order;
}

}  // namespace

ExerciseGroup exercise_group(ItemRange exercises, ContentContext& context) {
  ExerciseGroup group;
  group.exercises.reserve(exercises.end - exercises.first);
  const bool had_foot = std::exchange(context.has_foot, !context.has_answer_faces());
  const bool is_problem = has_problem(exercises, context);
  ItemIndex index = exercises.first;
  for (AnswerLines& lines : answer_lines_for(exercises, is_problem, context)) {
    if (group.exercises.empty() || !context.document.goes_on(index))
      group.exercises.push_back(exercise_node(index, is_problem, context));
    add_question(group.exercises.back(), index, std::move(lines), context);
    ++index;
  }
  for (ExerciseNode& exercise : group.exercises) exercise.order = order_of(exercise, context.medium);
  context.has_foot = had_foot;
  return group;
}

}  // namespace caxton
