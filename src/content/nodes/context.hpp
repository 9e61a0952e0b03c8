/// What the builders of one content tree share: the document, its tags, and its phrases, prose and moves.
#pragma once

#include "check/checked.hpp"
#include "content/content.hpp"
#include "content/nodes/labels.hpp"
#include "document/template.hpp"
#include "locale/locale.hpp"
#include "notation/write/writer.hpp"

namespace caxton {

Text& operator+=(Text& text, Text more);

/// All answers that a file has are `inline` on cards, on slides and on the web, and at the `end` in an
/// e-book.
[[nodiscard]] AnswerPlacement answer_placement_of(const Document& document, Medium medium = Medium::Paper);

struct ContentContext {
  const Document& document;
  const Checked& checked;
  Medium medium = Medium::Paper;
  bool has_items = true;  ///< In a file without the items, a reference to one cannot be a link.
  const Template& style = *document.style;
  AnswerPlacement answers = answer_placement_of(document, medium);
  MoveStyle move_style{style.notation, document.language};
  std::shared_ptr<const Labels> labels = std::make_shared<const Labels>(document, checked);
  bool has_foot = true;  ///< Else notes stand in brackets where they are called.

  // Turning prose into text gathers its footnotes, and changes nothing else.
  mutable std::uint32_t tags_used = 0;
  mutable std::vector<FootnoteNode> footnotes;
  std::size_t notes_before_chapter = 0;
  using PrintedMove = std::variant<const Ply*, const QuotedLine*>;
  std::map<PrintedMove, StepIndex> steps;  ///< Of the replay of the game in hand.

  [[nodiscard]] std::optional<StepIndex> step_of(PrintedMove move) const {
    const auto found = steps.find(move);
    return found == steps.end() ? std::nullopt : std::optional(found->second);
  }

  /// The file that the pupil gets has none.
  [[nodiscard]] bool withholds_answers() const {
    return answers == AnswerPlacement::None || answers == AnswerPlacement::Separate;
  }

  /// Beside their questions. A web page hides them, and so can be printed as a sheet to fill in.
  [[nodiscard]] bool shows_answers() const {
    return answers == AnswerPlacement::Inline && medium != Medium::Web;
  }

  [[nodiscard]] Tag next_tag() const { return Tag{++tags_used}; }
  /// The next footnote has the number 1.
  void restart_notes() { notes_before_chapter = footnotes.size(); }

  [[nodiscard]] std::string phrase(std::string_view name,
                                   std::initializer_list<PhraseValue> values = {}) const;
  /// The form of the phrase that suits `count`.
  [[nodiscard]] std::string phrase(std::string_view name, int count,
                                   std::initializer_list<PhraseValue> values) const;
  /// A phrase that has `{moves}` in it.
  [[nodiscard]] Text phrase_with_moves(std::string_view name, Text moves) const;

  [[nodiscard]] std::string side_name(Colour side) const {
    return phrase(side == Colour::White ? "white" : "black");
  }
  /// A phrase that has only `{n}` in it: "2 points".
  [[nodiscard]] std::string counted(std::string_view name, int count) const {
    return phrase(name, count, {{"n", std::to_string(count)}});
  }
  /// "Diagram 3", with no place to break it.
  [[nodiscard]] std::string numbered(std::string_view name, const std::string& number) const {
    return replace_all(phrase(name, {{"n", number}}), " ", "\u00A0");
  }
  /// From a phrase that lists the pieces from Pawn to King.
  [[nodiscard]] std::string piece_word(std::string_view list, Role role) const;
  /// "Philidor Defence (C41)"
  [[nodiscard]] std::string opening_of(const Item& item) const;
  /// With minus signs and dashes for the hyphens of "-+" and "1/2-1/2".
  [[nodiscard]] std::string with_true_signs(std::string moves) const;

  [[nodiscard]] Text text(const ProseParagraph& paragraph) const;
  /// With each paragraph on a new line.
  [[nodiscard]] Text text(const Prose& prose) const;
  /// Of markup that quotes no moves.
  [[nodiscard]] Text text(const SourceText& markup) const {
    return text(with_notes_in_brackets(parse_prose(markup.value, document.language)));
  }
  /// On one line, without emphasis or notes.
  [[nodiscard]] std::string plain(Prose prose) const;
  [[nodiscard]] std::string plain(const SourceText& markup) const {
    return plain_text(markup, document.language);
  }
  [[nodiscard]] std::vector<Text> caption(const Prose& prose) const;
  [[nodiscard]] Paragraphs paragraphs(const Prose& prose);
  [[nodiscard]] HeadingNode heading(const Prose& title, HeadingLevel level, std::string anchor = {});
  [[nodiscard]] HeadingNode stock_heading(std::string_view name, HeadingLevel level,
                                          std::string anchor = {}) {
    return heading(literal_prose(phrase(name)), level, std::move(anchor));
  }

  /// The words that stand at `where` in a score: as `item` has checked them, or else as they are typed.
  [[nodiscard]] Prose remark(std::string_view words, TextRange where, const CheckedItem* item) const;

  /// The main line is bold, and variations and remarks are not. `item` has the checked remarks.
  [[nodiscard]] Text moves(std::span<const ScoreToken> tokens, const CheckedItem* item) const;
  [[nodiscard]] Text moves(const Score& score, const CheckedItem* item = nullptr) const {
    return moves(score_tokens(score, move_style), item);
  }

  /// Each answer has a card's back or a slide to itself.
  [[nodiscard]] bool has_answer_faces() const {
    return medium == Medium::Paper && style.exercises.has_answer_faces();
  }
  /// With its composer and its source over the diagram, and its stipulation and count under it.
  [[nodiscard]] bool is_set_as_problem(const Item& item) const {
    return style.exercises.layout == ExerciseLayout::Problem ||
           (!item.composer.empty() && !style.exercises.has_answer_faces());
  }
  /// The composer and the source on one line.
  [[nodiscard]] Text credit(const CheckedItem& item) const;
  /// Else it stands by the diagram.
  [[nodiscard]] bool prints_source_with_answer(const Item& item) const {
    if (item.has_private_source) return true;
    return style.exercises.source == SourcePlace::Key && !is_set_as_problem(item) &&
           answers != AnswerPlacement::None;
  }
};

}  // namespace caxton
