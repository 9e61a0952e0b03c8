#include "layout/blocks/exercises.hpp"

#include <fmt/format.h>

#include "chess/fen.hpp"
#include "layout/blocks/answers.hpp"
#include "layout/blocks/stipulation.hpp"

namespace caxton {
namespace {

/// In bytes, under a problem.
constexpr std::size_t longest_centred_caption = 90;

class ExerciseWriter {
 public:
  ExerciseWriter(std::size_t index, const Edition& edition)
      : index_(index),
        item_(edition.document.items[index]),
        checked_(edition.checked.items[index]),
        edition_(edition),
        type_(edition.type),
        cell_(cell_for(index, edition)),
        small_space_(0.25 * type_[TypeRole::Caption].size) {}

  Cell write(const AnswerLines& lines) && {
    if (edition_.style.exercises.layout == ExerciseLayout::Problem) {
      write_problem();
    } else {
      write_quiz();
    }
    add_choices();
    add_hint();
    add_text(cell_.below, worth(), 0, notes_);
    show_move_to_be_written();
    place_answer();
    cell_.lines = lines;
    if (edition_.style.exercises.qr_code && checked_.diagram && item_.legal)
      cell_.qr_text = "https://lichess.org/analysis/" + replace_all(to_fen(*checked_.diagram), " ", "_");
    return std::move(cell_);
  }

 private:
  RichText number() {
    StyledText number = type_.text(std::to_string(item_.number), TypeRole::Number);
    if (edition_.answers == AnswerPlacement::End) number.link = answer_anchor(index_);
    return {number, {"\u00A0", number.style}};
  }

  /// "First play 1...QxP. White mates in two"
  RichText question() {
    RichText text = given_moves(checked_, type_);
    std::string words = stipulation(item_, checked_, type_);
    const TypeStyle& style = type_[TypeRole::Stipulation];
    if (style.face == FaceRole::Text && !style.capitals && !words.empty() && !words.ends_with('?'))
      words += '.';
    const Goal* goal = stated_goal(item_, checked_);
    const auto square = goal != nullptr ? goal->claims.front().square : std::nullopt;
    const std::string name =
        square ? write_square(*square, checked_.question.solver, type_.move_style()) : "";
    const std::size_t at = square ? words.rfind(name) : std::string::npos;
    text += type_.text(words.substr(0, at), TypeRole::Stipulation);
    if (at == std::string::npos) return text;
    // A square's name keeps its small letters.
    text += type_.move(name, TypeRole::Stipulation);
    return text += type_.text(words.substr(at + name.size()), TypeRole::Stipulation);
  }

  void write_quiz() {
    RichText head = number();
    head += question();
    add_title(head, checked_, type_);
    add_caption(cell_, std::move(head), checked_.caption, type_);
    if (!edition_.sources_follow_answers()) add_source(cell_, checked_, type_);
  }

  void write_problem() {
    RichText head = number();
    head += type_.prose(checked_.source, TypeRole::Stipulation);
    add_text(cell_.above, std::move(head), 0, Alignment::Centre);
    add_text(cell_.above, type_.prose(checked_.title, TypeRole::Caption, in_italic), 0, Alignment::Centre);
    RichText line = question();
    if (checked_.diagram) {
      const Board& board = checked_.diagram->board;
      line += type_.text(" ", TypeRole::Caption);
      line += type_.move(
          fmt::format("({} + {})", board.men(Colour::White).count(), board.men(Colour::Black).count()),
          TypeRole::Caption);
    }
    add_text(cell_.below, std::move(line), 0, Alignment::Centre);
    notes_ = Alignment::Centre;
    const bool brief = item_.caption.value.size() <= longest_centred_caption;
    add_caption(cell_, {}, checked_.caption, type_, brief ? std::optional(notes_) : std::nullopt);
  }

  void add_choices() {
    RichText text;
    const std::vector<Choice>& choices = checked_.question.choices;
    for (std::size_t index = 0; index < choices.size(); ++index) {
      text += type_.text(choice_label(index) + "\u00A0", TypeRole::Caption);
      text +=
          type_.move(choice_text(choices[index], checked_, type_.move_style()), TypeRole::Caption, in_bold);
      text += type_.wide_space(3.5);
    }
    add_text(cell_.below, std::move(text), small_space_, notes_);
  }

  void add_hint() {
    if (checked_.question.hint.empty()) return;
    RichText text{type_.text(type_.phrase("hint") + " ", TypeRole::Caption, {true, true})};
    text += type_.prose(checked_.question.hint, TypeRole::Caption, in_italic);
    add_text(cell_.below, std::move(text), small_space_, notes_);
  }

  /// Its stars and its points.
  RichText worth() {
    constexpr int most_stars = 5;
    RichText text;
    if (item_.difficulty) {
      std::string stars;
      for (int star = 0; star < most_stars; ++star) stars += star < *item_.difficulty ? "★" : "☆";
      text += type_.text(stars + " ", TypeRole::Caption);
      text.back().style.ink = type_.accent();
    }
    if (item_.question.points)
      text += type_.text(
          type_.phrase("points", *item_.question.points, {{"n", std::to_string(*item_.question.points)}}),
          TypeRole::Caption, in_bold);
    return text;
  }

  /// A notation quiz asks how a move is written, so the move is part of the question.
  void show_move_to_be_written() {
    const Goal* goal = stated_goal(item_, checked_);
    const auto& solution = checked_.question.solution;
    if (goal == nullptr || goal->kind() != GoalKind::Notation || !cell_.diagram ||
        !cell_.diagram->marks.empty() || !solution || solution->main.plies.empty())
      return;
    const Move move = solution->main.plies.front().move;
    cell_.diagram->marks.push_back({MarkKind::Arrow, {move.from(), move.to()}});
  }

  void place_answer() {
    if (edition_.answers == AnswerPlacement::End)
      cell_.markers.push_back({Marker::Kind::Solutions, answer_anchor(index_)});
    if (edition_.answers == AnswerPlacement::Inline) {
      RichText text{type_.text("▶\u00A0", TypeRole::Caption)};
      text.back().style.size *= 0.8;
      text.back().style.ink = type_.accent();
      text += answer_text(index_, TypeRole::Caption, edition_);
      add_text(cell_.below, std::move(text), 2 * small_space_, Alignment::Left);
    }
    if (edition_.answers == AnswerPlacement::Footer) {
      RichText text{type_.text(std::to_string(item_.number) + "\u00A0", TypeRole::KeyNumber)};
      text += answer_text(index_, TypeRole::Caption, edition_);
      cell_.footnote = {Paragraph(std::move(text)), TypeRole::Caption, Alignment::Left};
    }
  }

  std::size_t index_;
  const Item& item_;
  const CheckedItem& checked_;
  const Edition& edition_;
  Typography& type_;
  Cell cell_;
  Points small_space_;
  Alignment notes_ = Alignment::Left;  ///< Of the short lines under the caption.
};

}  // namespace

std::vector<Cell> exercise_cells(ItemRange exercises, const Edition& edition) {
  const std::vector<AnswerLines> lines = answer_lines_for(exercises, edition);
  std::vector<Cell> cells;
  cells.reserve(lines.size());
  for (std::size_t item = exercises.first; item < exercises.end; ++item)
    cells.push_back(ExerciseWriter(item, edition).write(lines[item - exercises.first]));
  return cells;
}

}  // namespace caxton
