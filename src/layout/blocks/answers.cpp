#include "layout/blocks/answers.hpp"

#include "chess/movegen.hpp"
#include "layout/blocks/stipulation.hpp"
#include "notation/read/reader.hpp"

namespace caxton {
namespace {

/// Where the solver starts. Nothing for a failed item whose position is not legal.
std::optional<Position> solver_position(const CheckedItem& checked) {
  if (checked.question.solution) return checked.question.solution->start;
  if (checked.given) return final_position(*checked.given);
  if (!checked.diagram) return std::nullopt;
  const auto position = Position::from(*checked.diagram);
  return position ? std::optional(*position) : std::nullopt;
}

std::string without_check_sign(std::string move) {
  for (const std::string_view sign : {"mate", "#", "+", "†", "‡", "§", "ch", " ", "dis.", "dbl.", " "}) {
    if (move.ends_with(sign)) move.resize(move.size() - sign.size());
  }
  return move;
}

/// Builds an answer sentence by sentence.
class AnswerWriter {
 public:
  AnswerWriter(const CheckedItem& checked, TypeRole role, Typography& type)
      : checked_(checked),
        found_(checked.question),
        role_(role),
        type_(type),
        start_(solver_position(checked)),
        kind_(checked.question.goal ? checked.question.goal->kind() : GoalKind::None) {}

  RichText write() && {
    add_choice();
    if (found_.yes) {
      add_sentence({type_.text(type_.phrase(*found_.yes ? "yes" : "no"), role_, in_bold)});
    } else if (is_list(kind_)) {
      if (start_)
        add_sentence(found_.keys.empty() ? RichText{type_.text(type_.phrase("no-moves"), role_, in_bold)}
                                         : move_list(*start_, found_.keys, false));
    } else if (found_.solution && !found_.solution->main.plies.empty() && kind_ != GoalKind::Notation) {
      add_solution(*found_.solution);
    }
    if (checked_.question.answer.empty() && text_.empty())
      add_sentence({type_.text(type_.phrase("no-solution"), role_, in_italic)});
    text_ += type_.prose(checked_.question.answer, role_);
    return std::move(text_);
  }

 private:
  void add_sentence(RichText sentence) {
    text_ += std::move(sentence);
    const auto last =
        std::find_if(text_.rbegin(), text_.rend(), [](const StyledText& part) { return !part.text.empty(); });
    if (last == text_.rend()) return;
    const bool closed = last->text.find_last_of(".!?") == last->text.size() - 1;
    text_ += StyledText{closed ? " " : ". ", last->style};
  }

  void add_choice() {
    const bool solution_follows = found_.solution && kind_ != GoalKind::Notation && !is_list(kind_);
    for (std::size_t index = 0; index < found_.choices.size(); ++index) {
      if (!found_.choices[index].right) continue;
      text_ += type_.text(choice_label(index) + "\u00A0", role_, in_bold);
      if (!solution_follows && !found_.yes)
        add_sentence(
            {type_.move(choice_text(found_.choices[index], checked_, type_.move_style()), role_, in_bold)});
    }
  }

  RichText move_list(const Position& start, std::span<const Move> moves, bool numbered) {
    RichText list;
    for (const Move move : moves) {
      if (!list.empty()) list += type_.text(", ", role_);
      list += type_.move((numbered ? write_number(start, type_.move_style()) : "") +
                             write_move(start, move, type_.move_style()),
                         role_, in_bold);
    }
    return list;
  }

  /// "and wins the Queen", where the moves do not speak for themselves.
  [[nodiscard]] std::string outcome(const Score& solution) const {
    const Ply& last = solution.main.plies.back();
    if (!checked_.question.goal || checked_.question.goal->claims.size() > 1 ||
        checked_.verdict < Verdict::Supported || !solution.main.closing().empty() || last.has_remark() ||
        !has_legal_move(final_position(solution)))
      return {};
    switch (kind_) {
      case GoalKind::Material:
        return type_.phrase("and-wins-prize",
                            {{"prize", prize_name(checked_.question.goal->claims.front(), type_)}});
      case GoalKind::Win: return type_.phrase("and-wins");
      case GoalKind::Draw:
      case GoalKind::PerpetualCheck: return type_.phrase("and-draws");
      default: return {};
    }
  }

  void add_solution(const Score& solution) {
    RichText line = type_.moves(solution, role_, in_bold, &checked_);
    if (kind_ == GoalKind::Threat) line = type_.phrase_with_moves("threatens", std::move(line), role_);
    if (const std::string words = outcome(solution); !words.empty()) line += type_.text(" " + words, role_);
    add_sentence(std::move(line));

    // Of choices only one is right, and where every move loses none is a key.
    if (!found_.choices.empty() || kind_ == GoalKind::Lose) return;
    const Ply& first = solution.main.plies.front();
    std::vector<Move> others = found_.keys;
    std::erase(others, first.move);
    for (const Line& other : first.alternatives) {
      if (!other.plies.empty()) std::erase(others, other.plies.front().move);
    }
    if (!others.empty())
      add_sentence(type_.phrase_with_moves("also", move_list(solution.start, others, true), role_));
  }

  const CheckedItem& checked_;
  const CheckedQuestion& found_;
  TypeRole role_;
  Typography& type_;
  std::optional<Position> start_;
  GoalKind kind_;
  RichText text_;
};

}  // namespace

std::string choice_label(std::size_t index) {
  constexpr std::size_t letters = 26;
  return (index < letters ? std::string(1, static_cast<char>('a' + index)) : std::to_string(index + 1)) + ")";
}

std::string choice_text(const Choice& choice, const CheckedItem& checked, MoveStyle style) {
  if (choice.move.is_null() || (checked.question.goal && checked.question.goal->kind() == GoalKind::Notation))
    return choice.text;
  const auto start = solver_position(checked);
  if (!start || !is_legal(*start, choice.move)) return choice.text;
  // A sign of check or mate could show which is right, so it stays only if it was typed or is needed.
  std::string text = write_move(*start, choice.move, style);
  std::string bare = without_check_sign(text);
  const bool typed = without_check_sign(choice.text) != choice.text;
  return typed || possible_readings(bare, *start, {style.language}).size() > 1 ? text : bare;
}

RichText answer_text(std::size_t item, TypeRole role, const Edition& edition) {
  const CheckedItem& checked = edition.checked.items[item];
  RichText text;
  if (checked.verdict == Verdict::Failed)
    text += edition.type.text("[" + edition.type.phrase("failed") + "] ", role, in_bold);
  text += AnswerWriter(checked, role, edition.type).write();
  if (edition.sources_follow_answers() && !checked.source.empty()) {
    text += edition.type.text(line_separator, role);
    text += edition.type.prose(checked.source, TypeRole::Source);
  }
  return text;
}

}  // namespace caxton
