#include "content/nodes/answers.hpp"

#include "check/provers/spoils.hpp"
#include "chess/movegen.hpp"
#include "content/nodes/diagrams.hpp"
#include "content/nodes/explanation.hpp"
#include "content/nodes/lessons.hpp"
#include "content/nodes/problems.hpp"
#include "notation/read/reader.hpp"
#include "solve/mate/mate_in_one.hpp"

namespace caxton {
namespace {

/// Where the solver starts. Nothing for an item that has no board.
std::optional<Position> solver_position(const CheckedItem& checked) {
  if (checked.question.solution) return checked.question.solution->start;
  return checked.asked_position();
}

std::string without_check_sign(std::string move) {
  for (const std::string_view sign : {"mate", "#", "+", "†", "‡", "§", "ch", " ", "dis.", "dbl.", " "}) {
    if (move.ends_with(sign)) move.resize(move.size() - sign.size());
  }
  return move;
}

std::string choice_text(const Choice& choice, const CheckedItem& checked, MoveStyle style) {
  if (choice.move.is_null() || traits_of(checked.question.goal).answer == AnswerShape::Spelling)
    return choice.text;
  const auto start = solver_position(checked);
  if (!start || !is_legal(*start, choice.move)) return choice.text;
  // A sign of check or mate could show which is right, so it stays only if it was typed or is needed.
  std::string text = write_move(*start, choice.move, style);
  std::string bare = without_check_sign(text);
  const bool typed = without_check_sign(choice.text) != choice.text;
  return typed || possible_readings(bare, *start, {style.language}).size() > 1 ? text : bare;
}

Text printed_choice(const Choice& choice, const CheckedItem& checked, const ContentContext& context) {
  if (!choice.words.empty()) return context.text(with_notes_in_brackets(choice.words));
  return {{choice_text(choice, checked, context.move_style),
           {},
           lesson_of(checked) == nullptr || !choice.move.is_null()}};
}

/// Builds an answer sentence by sentence.
class AnswerWriter {
 public:
  AnswerWriter(const Item& item, const CheckedItem& checked, const ContentContext& context)
      : item_(item),
        checked_(checked),
        found_(checked.question),
        context_(context),
        start_(solver_position(checked)),
        traits_(traits_of(checked.question.goal)),
        style_(context.move_style),
        explains_(
            item.question().explain.value_or(context.document.explain.value_or(context.style.key.explain))),
        is_problem_(context.is_set_as_problem(item) || item.is_twin()) {
    style_.black_first = start_ && is_numbered_from_black(found_.goal, *start_);
  }

  [[nodiscard]] bool is_laid_out() const { return is_laid_out_; }

  /// Only what a pupil must have written.
  Text write_briefly() {
    is_brief_ = true;
    return write();
  }

  Text write() {
    add_choice();
    if (found_.count)
      text_.push_back({std::to_string(*found_.count) + (found_.count > 0 ? ": " : ""), in_bold});
    if (found_.count == 0) {
      add_sentence({});
    } else if (found_.yes) {
      if (!found_.answer_says_so) add_sentence({{context_.phrase(*found_.yes ? "yes" : "no"), in_bold}});
    } else if (const Claim* lesson = lesson_of(checked_)) {
      for (Text& sentence : lesson_answer(*lesson, checked_, context_)) add_sentence(std::move(sentence));
    } else if (traits_.answer == AnswerShape::MoveSet) {
      if (start_)
        add_sentence(found_.keys.empty() ? Text{{context_.phrase("no-moves"), in_bold}}
                                         : move_list(*start_, found_.keys, false));
    } else if (found_.solution && !found_.solution->main.plies.empty() &&
               traits_.answer != AnswerShape::Spelling) {
      add_solution(*found_.solution);
    }
    if (is_brief_ && !text_.empty()) return std::move(text_);
    if (start_ && checked_.verdict >= Verdict::Trusted) {
      for (const FailedTry& failed : found_.refutations)
        add_sentence(refutation_sentence(failed, found_, *start_, context_));
    }
    if (found_.answer.empty() && text_.empty()) add_sentence({{context_.phrase("no-solution"), in_italic}});
    if (is_laid_out_ && !found_.answer.empty()) text_.push_back({std::string(line_break)});
    text_ += context_.text(found_.answer);
    return std::move(text_);
  }

 private:
  void add_sentence(Text sentence) {
    text_ += std::move(sentence);
    const auto last =
        std::find_if(text_.rbegin(), text_.rend(), [](const Inline& part) { return !part.text.empty(); });
    if (last == text_.rend()) return;
    const bool closed = last->text.find_last_of(".!?") == last->text.size() - 1;
    text_.push_back({closed ? " " : ". ", last->emphasis});
  }

  void add_choice() {
    const bool solution_follows =
        found_.solution && traits_.answer != AnswerShape::Spelling && traits_.answer != AnswerShape::MoveSet;
    for (std::size_t index = 0; index < found_.choices.size(); ++index) {
      if (!found_.choices[index].right) continue;
      text_.push_back({choice_label(index) + "\u00A0", in_bold});
      if (solution_follows || found_.yes || found_.material || found_.count ||
          traits_.answer == AnswerShape::AnyMove)
        continue;
      Text words = printed_choice(found_.choices[index], checked_, context_);
      for (Inline& part : words) part.emphasis.bold = true;
      // A beginner's answer follows in full, so a choice that is all of it is not said twice.
      if (!found_.squares || (found_.squares->size() > 1 && words.front().text.size() == 2))
        add_sentence(std::move(words));
    }
  }

  [[nodiscard]] Text move_list(const Position& start, std::span<const Move> moves, bool numbered) const {
    Text list;
    for (const Move move : moves) {
      if (!list.empty()) list.push_back({", "});
      const std::string number = numbered ? write_number(start, style_) : "";
      list.push_back({number + write_move(start, move, context_.move_style), in_bold, true});
    }
    return list;
  }

  /// "and wins the Queen", where the moves do not end the game.
  [[nodiscard]] std::string outcome(const Score& solution) const {
    const Ply& last = solution.main.plies.back();
    if (!found_.goal || found_.goal->claims.size() > 1 || checked_.verdict < Verdict::Trusted ||
        !solution.main.closing().empty() || last.has_remark() || !has_legal_move(final_position(solution)))
      return {};
    if (traits_.aim == GoalAim::Draw && traits_.by_any_means &&
        final_repetition(solution.start, moves_of(solution.main)) == Repetition::PerpetualCheck)
      return context_.phrase("and-perpetual");
    if (traits_.closing.empty()) return {};
    // The goal's own prize is no stand-in for the trade, since this line may win more.
    const std::string trade = found_.trade ? trade_in_words(*found_.trade, context_) : "";
    if (!trade.empty()) return context_.phrase("and-wins-prize", {{"prize", trade}});
    return traits_.aim == GoalAim::Gain ? "" : context_.phrase(traits_.closing);
  }

  void add_moves(const Score& solution) {
    const bool has_lines = traits_.is_played_from_diagram() && traits_.player != GoalPlayer::Opponent &&
                           !solution.main.plies.front().move.is_null() &&
                           (traits_.player == GoalPlayer::Both || has_pass(solution.main) ||
                            (is_problem_ && counts_moves(traits_.kind)));
    if (has_lines) {
      Text all;
      for (Text& line : problem_lines(checked_, style_, outcome(solution), context_)) {
        is_laid_out_ = !all.empty();
        if (!all.empty()) all.push_back({std::string(line_break)});
        all += std::move(line);
      }
      return add_sentence(std::move(all));
    }
    Text line = context_.moves(score_tokens(solution, style_), &checked_);
    if (traits_.player == GoalPlayer::AfterPass)
      line = context_.phrase_with_moves("threatens", std::move(line));
    if (const std::string words = outcome(solution); !words.empty()) line.push_back({" " + words});
    add_sentence(std::move(line));
  }

  void add_solution(const Score& solution) {
    is_brief_ ? add_sentence(context_.moves(
                    score_tokens({solution.start, line_of(moves_of(solution.main))}, style_), nullptr))
              : add_moves(solution);
    if (explains_ && !is_brief_ && checked_.verdict >= Verdict::Supported && traits_.has_result()) {
      if (const std::string words = explanation(item_, found_, context_); !words.empty())
        add_sentence({{words}});
    }

    if (explains_ && !is_brief_ && traits_.aim == GoalAim::Safety && !solution.start.is_teaching() &&
        !solution.start.in_check()) {
      const Position passed = solution.start.after(Move{});
      if (const Move mate = mate_in_one(passed); !mate.is_null())
        add_sentence(
            context_.phrase_with_moves("threatened", {{write_move(passed, mate, style_), {}, true}}));
    }

    // Of choices only one is right, and where every move loses none is a key.
    if (!found_.choices.empty() || traits_.player == GoalPlayer::Opponent) return;
    const Ply& first = solution.main.plies.front();
    std::vector<Move> others = found_.keys;
    std::erase(others, first.move);
    for (const Line& other : first.alternatives) {
      if (!other.plies.empty() && !is_brief_) std::erase(others, other.plies.front().move);
    }
    if (!others.empty())
      add_sentence(context_.phrase_with_moves("also", move_list(solution.start, others, true)));
  }

  const Item& item_;
  const CheckedItem& checked_;
  const CheckedQuestion& found_;
  const ContentContext& context_;
  std::optional<Position> start_;
  const GoalTraits& traits_;
  MoveStyle style_;
  bool explains_;
  bool is_problem_;
  bool is_laid_out_ = false;
  bool is_brief_ = false;
  Text text_;
};

}  // namespace

std::string choice_label(std::size_t index) {
  constexpr std::size_t letters = 26;
  return (index < letters ? std::string(1, static_cast<char>('a' + index)) : std::to_string(index + 1)) + ")";
}

std::vector<ChoiceNode> choice_nodes(const CheckedItem& checked, const ContentContext& context) {
  std::vector<ChoiceNode> nodes;
  for (const Choice& choice : checked.question.choices)
    nodes.push_back({choice_label(nodes.size()), printed_choice(choice, checked, context)});
  return nodes;
}

AnswerNode answer_node(ItemIndex item, ContentContext& context) {
  const Item& written = context.document.items[item];
  const CheckedItem& checked = context.checked.items[item];
  AnswerNode answer{context.next_tag(), written.printed_number()};
  if (checked.is_refused) answer.text.push_back({"[" + context.phrase("failed") + "] ", in_bold});
  AnswerWriter writer(written, checked, context);
  answer.text += writer.write();
  answer.is_laid_out = writer.is_laid_out();
  const bool stands_by_question = context.answers == AnswerPlacement::Inline && !context.has_answer_faces();
  if (written.question().points && !stands_by_question) {
    const bool is_spaced = answer.text.empty() || answer.text.back().text.ends_with(' ');
    const std::string points =
        replace_all(context.counted("points", *written.question().points), " ", "\u00A0");
    answer.text.push_back({(is_spaced ? "[" : " [") + points + "]"});
  }
  if (context.prints_source_with_answer(written) && !context.document.goes_on(item + 1))
    answer.source = context.credit(checked);
  return answer;
}

Text brief_answer(ItemIndex item, const ContentContext& context) {
  const CheckedItem& checked = context.checked.items[item];
  Text text = checked.is_refused ? Text{{"[" + context.phrase("failed") + "] ", in_bold}} : Text{};
  return text += AnswerWriter(context.document.items[item], checked, context).write_briefly();
}

AnswerNode key_answer_node(ItemIndex item, ContentContext& context) {
  AnswerNode answer = answer_node(item, context);
  answer.anchor = answer_anchor(item);
  if (context.has_items) answer.exercise_anchor = item_anchor(board_item(item, context.document));
  std::optional<Diagram> diagram = answer_diagram(item, context);
  if (diagram && (!diagram->marks.empty() || context.style.key.diagrams != KeyDiagrams::None))
    answer.board = diagram_node(item, std::move(diagram), context);
  return answer;
}

}  // namespace caxton
