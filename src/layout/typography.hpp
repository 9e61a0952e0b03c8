/// A template's type at work: words, prose, moves and stock phrases as styled text, and that as lines.
#pragma once

#include "check/checked.hpp"
#include "document/template.hpp"
#include "layout/flow/slab.hpp"
#include "notation/write/writer.hpp"
#include "text/paragraph.hpp"

namespace caxton {

inline constexpr Emphasis in_bold{true, false};
inline constexpr Emphasis in_italic{false, true};

RichText& operator+=(RichText& text, RichText more);
RichText& operator+=(RichText& text, StyledText more);

/// The anchors of an item and of its answer.
[[nodiscard]] inline std::string item_anchor(std::size_t item) { return "i" + std::to_string(item); }
[[nodiscard]] inline std::string answer_anchor(std::size_t item) { return "a" + std::to_string(item); }

/// What goes in place of `{name}` in a phrase.
struct PhraseValue {
  std::string_view name;
  std::string value;
};

class Typography {
 public:
  Typography(const Template& style, Language language);

  [[nodiscard]] const TypeStyle& operator[](TypeRole role) const { return style_.type[role]; }
  [[nodiscard]] MoveStyle move_style() const { return {style_.notation, language_}; }
  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] Ink ink() const { return style_.ink; }
  [[nodiscard]] Ink accent() const { return style_.accent; }
  [[nodiscard]] const FontSet& fonts() const { return fonts_; }
  /// In a file without the items, a reference to one cannot be a link.
  void link_references(bool linked) { links_ = linked; }
  [[nodiscard]] bool links_references() const { return links_; }

  [[nodiscard]] std::string phrase(std::string_view name,
                                   std::initializer_list<PhraseValue> values = {}) const;
  /// The form of the phrase that suits `count`.
  [[nodiscard]] std::string phrase(std::string_view name, int count,
                                   std::initializer_list<PhraseValue> values) const;
  /// A phrase that has `{moves}` in it.
  [[nodiscard]] RichText phrase_with_moves(std::string_view name, RichText moves, TypeRole role);

  /// Italic in an italic role is upright.
  [[nodiscard]] TextStyle style(TypeRole role, Emphasis emphasis = {});
  [[nodiscard]] StyledText text(std::string_view text, TypeRole role, Emphasis emphasis = {});
  /// So many times as wide as a space in a caption.
  [[nodiscard]] StyledText wide_space(double times);
  [[nodiscard]] StyledText move(std::string text, TypeRole role, Emphasis emphasis = {});
  [[nodiscard]] RichText prose(const ProseParagraph& paragraph, TypeRole role, Emphasis emphasis = {});
  /// With each of its paragraphs on a new line.
  [[nodiscard]] RichText prose(const Prose& prose, TypeRole role, Emphasis emphasis = {});
  /// The main line has `emphasis`, and variations and remarks have none. `item` has the checked remarks.
  [[nodiscard]] RichText moves(std::span<const ScoreToken> tokens, TypeRole role, Emphasis emphasis,
                               const CheckedItem* item = nullptr);
  [[nodiscard]] RichText moves(const Score& score, TypeRole role, Emphasis emphasis,
                               const CheckedItem* item = nullptr) {
    return moves(score_tokens(score, move_style()), role, emphasis, item);
  }

  [[nodiscard]] Measure measure(TypeRole role, Points width) const {
    return measure(role, width, (*this)[role].align);
  }
  [[nodiscard]] Measure measure(TypeRole role, Points width, Alignment alignment) const {
    return {width, (*this)[role].size, alignment};
  }
  /// One slab a line, kept so that no line is left alone at the top or the bottom of a column.
  [[nodiscard]] Galley lines(const Paragraph& paragraph, TypeRole role, const Measure& measure);
  [[nodiscard]] Galley lines(RichText text, TypeRole role, Points width) {
    return lines(Paragraph(std::move(text)), role, measure(role, width));
  }
  /// A quick forecast of the height of `lines`.
  [[nodiscard]] Points forecast(const Paragraph& paragraph, TypeRole role, const Measure& measure) const;
  /// From the top of a line to its baseline, if its largest type has this size.
  [[nodiscard]] Points ascent(TypeRole role, Points size = 0) const;

 private:
  [[nodiscard]] Points line_height(TypeRole role, Points size) const;
  const Template& style_;
  Language language_;
  FontSet fonts_;
  Hyphenator hyphenator_;
  EnumArray<TypeRole, std::array<Typeface*, 4>, type_role_words.size()> faces_;
  bool links_ = true;
};

/// Sets `text` on one line in `slab`, scaled down if it is wider than `room`. `at` is on its baseline: at
/// its left end, its middle or its right end, as `alignment` says. Returns its width.
Points put_text(Slab& slab, RichText text, Point at, Points room, Alignment alignment = Alignment::Left);

}  // namespace caxton
