/// What the builders of one content tree share: the document, its tags, and its phrases, prose and moves.
#pragma once

#include "check/checked.hpp"
#include "content/content.hpp"
#include "document/template.hpp"
#include "notation/write/writer.hpp"

namespace caxton {

Text& operator+=(Text& text, Text more);

[[nodiscard]] inline std::string item_anchor(ItemIndex item) { return "i" + std::to_string(item); }
[[nodiscard]] inline std::string answer_anchor(ItemIndex item) { return "a" + std::to_string(item); }

/// What goes in place of `{name}` in a phrase.
struct PhraseValue {
  std::string_view name;
  std::string value;
};

struct ContentContext {
  const Document& document;
  const Checked& checked;
  bool has_items = true;  ///< In a file without the items, a reference to one cannot be a link.
  const Template& style = *document.style;
  AnswerPlacement answers = document.answers.value_or(style.answers);
  MoveStyle move_style{style.notation, document.language};
  std::uint32_t tags_used = 0;

  [[nodiscard]] Tag next_tag() { return Tag{++tags_used}; }

  [[nodiscard]] std::string phrase(std::string_view name,
                                   std::initializer_list<PhraseValue> values = {}) const;
  /// The form of the phrase that suits `count`.
  [[nodiscard]] std::string phrase(std::string_view name, int count,
                                   std::initializer_list<PhraseValue> values) const;
  /// A phrase that has `{moves}` in it.
  [[nodiscard]] Text phrase_with_moves(std::string_view name, Text moves) const;

  [[nodiscard]] Text text(const ProseParagraph& paragraph) const;
  /// With each paragraph on a new line.
  [[nodiscard]] Text text(const Prose& prose) const;
  /// Of markup that quotes no moves.
  [[nodiscard]] Text text(const SourceText& markup) const {
    return text(parse_prose(markup.value, document.language));
  }
  [[nodiscard]] std::string plain(const SourceText& markup) const {
    return plain_text(markup, document.language);
  }
  [[nodiscard]] std::vector<Text> caption(const Prose& prose) const;
  [[nodiscard]] Paragraphs paragraphs(const Prose& prose);
  [[nodiscard]] HeadingNode heading(const Prose& title, HeadingLevel level, std::string anchor = {});

  /// The main line is bold, and variations and remarks are not. `item` has the checked remarks.
  [[nodiscard]] Text moves(std::span<const ScoreToken> tokens, const CheckedItem* item) const;
  [[nodiscard]] Text moves(const Score& score, const CheckedItem* item = nullptr) const {
    return moves(score_tokens(score, move_style), item);
  }

  /// Else they stand by their diagrams.
  [[nodiscard]] bool sources_follow_answers() const {
    return style.exercises.source == SourcePlace::Key && style.exercises.layout == ExerciseLayout::Quiz &&
           answers != AnswerPlacement::None;
  }
};

}  // namespace caxton
