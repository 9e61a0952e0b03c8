#include "layout/typography.hpp"

#include "base/unicode.hpp"

namespace caxton {
namespace {

/// Forms are for one and for more; or, as in Russian, for one, for a few and for many.
std::string_view form_for_count(std::string_view forms, int count) {
  const std::vector<std::string_view> each = split(forms, '|');
  if (each.size() < 3) return count == 1 ? each.front() : each.back();
  const int last_digit = count % 100 / 10 == 1 ? 0 : count % 10;
  return each[last_digit == 1 ? 0 : last_digit >= 2 && last_digit <= 4 ? 1 : 2];
}

std::string with_values(std::string phrase, std::initializer_list<PhraseValue> values) {
  for (const PhraseValue& value : values)
    phrase = replace_all(std::move(phrase), "{" + std::string(value.name) + "}", value.value);
  return phrase;
}

bool starts_with_punctuation(const RichText& text) {
  return !text.empty() && text.front().text.find_first_of(",.;:") == 0;
}

}  // namespace

RichText& operator+=(RichText& text, RichText more) {
  text.insert(text.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
  return text;
}

RichText& operator+=(RichText& text, StyledText more) {
  text.push_back(std::move(more));
  return text;
}

Typography::Typography(const Template& style, Language language)
    : style_(style),
      language_(language),
      fonts_(style.faces[FaceRole::Figurines].value),
      hyphenator_(keyword_for(language_words, language)) {}

std::string Typography::phrase(std::string_view name, std::initializer_list<PhraseValue> values) const {
  return with_values(style_.phrases.at(std::string(name)), values);
}

std::string Typography::phrase(std::string_view name, int count,
                               std::initializer_list<PhraseValue> values) const {
  return with_values(std::string(form_for_count(phrase(name), count)), values);
}

RichText Typography::phrase_with_moves(std::string_view name, RichText moves, TypeRole role) {
  constexpr std::string_view slot = "{moves}";
  const std::string words = phrase(name);
  const std::size_t at = words.find(slot);
  RichText whole{text(at == std::string::npos ? words + " " : words.substr(0, at), role)};
  whole += std::move(moves);
  if (at != std::string::npos) whole += text(words.substr(at + slot.size()), role);
  return whole;
}

TextStyle Typography::style(TypeRole role, Emphasis emphasis) {
  const TypeStyle& type = (*this)[role];
  Typeface*& face = faces_[role][(emphasis.bold ? 1 : 0) + (emphasis.italic ? 2 : 0)];
  if (face == nullptr)
    face = &fonts_.typeface(style_.faces[type.face].value, type.bold || emphasis.bold,
                            type.italic != emphasis.italic);
  return {face, type.size, type.tracking, type.accent ? accent() : ink()};
}

StyledText Typography::text(std::string_view text, TypeRole role, Emphasis emphasis) {
  return {(*this)[role].capitals ? in_capitals(text) : std::string(text), style(role, emphasis)};
}

StyledText Typography::wide_space(double times) {
  StyledText space = text(" ", TypeRole::Caption);
  space.style.size *= times;
  return space;
}

StyledText Typography::move(std::string text, TypeRole role, Emphasis emphasis) {
  return {std::move(text), style(role, emphasis), true};
}

RichText Typography::prose(const ProseParagraph& paragraph, TypeRole role, Emphasis emphasis) {
  RichText rich;
  for (const Run& run : paragraph) {
    const Emphasis own{emphasis.bold || run.emphasis.bold, emphasis.italic != run.emphasis.italic};
    if (std::holds_alternative<QuotedMove>(run.meaning)) {
      rich += move(run.text, role, own);
    } else if (const auto* square = std::get_if<Square>(&run.meaning)) {
      rich += move(write_square(*square, Colour::White, move_style()), role, own);
    } else {
      rich += text(run.text, role, own);
      const auto* reference = std::get_if<Reference>(&run.meaning);
      if (reference != nullptr && links_) rich.back().link = item_anchor(reference->item);
    }
  }
  return rich;
}

RichText Typography::prose(const Prose& prose, TypeRole role, Emphasis emphasis) {
  RichText rich;
  for (const ProseParagraph& paragraph : prose.paragraphs) {
    if (!rich.empty()) rich += text(line_separator, role, emphasis);
    rich += this->prose(paragraph, role, emphasis);
  }
  return rich;
}

RichText Typography::moves(std::span<const ScoreToken> tokens, TypeRole role, Emphasis emphasis,
                           const CheckedItem* item) {
  using Kind = ScoreToken::Kind;
  RichText rich;
  bool opened = true;
  for (const ScoreToken& token : tokens) {
    if (token.kind == Kind::Diagram) continue;
    const Emphasis own{emphasis.bold && token.depth == 0, emphasis.italic};
    RichText written;
    if (token.kind == Kind::Move) {
      written += move(token.prefix + token.text, role, own);
    } else if (token.kind != Kind::Remark) {
      written += text(token.text, role, own);
    } else if (item != nullptr && token.where.end > 0 && item->remarks.contains(token.where.begin)) {
      written = prose(item->remarks.at(token.where.begin), role);
    } else {
      written = prose(parse_prose(token.text, language_), role);
    }
    if (!opened && token.kind != Kind::CloseVariation && !starts_with_punctuation(written))
      rich += text(" ", role, own);
    rich += std::move(written);
    opened = token.kind == Kind::OpenVariation;
  }
  return rich;
}

Points Typography::ascent(TypeRole role, Points size) const {
  // Capitals stand in the middle of their line, and larger ones reach its top.
  constexpr double usual_cap_height = 0.7;
  const TypeStyle& type = (*this)[role];
  return std::max((type.leading() + usual_cap_height * type.size) / 2, (usual_cap_height + 0.04) * size);
}

Points Typography::line_height(TypeRole role, Points size) const {
  // A line with a large number in it is a head, and stands a little off from the next.
  const Points rise = ascent(role, size) - ascent(role);
  return (*this)[role].leading() + 1.25 * rise;
}

Galley Typography::lines(const Paragraph& paragraph, TypeRole role, const Measure& measure) {
  const bool divides =
      style_.text.hyphenate && (*this)[role].face == FaceRole::Text && measure.alignment != Alignment::Centre;
  std::vector<TextLine> set = paragraph.set(measure, divides ? &hyphenator_ : nullptr);
  Galley galley(set.size());
  for (std::size_t index = 0; index < set.size(); ++index) {
    const Points baseline = ascent(role, set[index].size);
    galley[index].height = line_height(role, set[index].size);
    galley[index].items = std::move(set[index].items);
    for (DisplayItem& item : galley[index].items) move_by(item, {0, baseline});
    galley[index].keep = index + 1 < set.size() && (index == 0 || index + 2 == set.size());
  }
  return galley;
}

Points Typography::forecast(const Paragraph& paragraph, TypeRole role, const Measure& measure) const {
  if (paragraph.empty()) return 0;
  return static_cast<Points>(paragraph.count_lines(measure) - 1) * (*this)[role].leading() +
         line_height(role, paragraph.opening_size());
}

Points put_text(Slab& slab, RichText text, Point at, Points room, Alignment alignment) {
  for (StyledText& part : text) {
    part.text = replace_all(std::move(part.text), line_separator, " ");
    part.whole = true;
    part.heads = false;
  }
  std::vector<TextLine> lines = Paragraph(std::move(text)).set({std::max(room, 1.0)});
  if (lines.empty()) return 0;
  const Points width = lines.front().right - lines.front().left;
  at.x -= lines.front().left;
  at.x -= alignment == Alignment::Right ? width : alignment == Alignment::Centre ? width / 2 : 0;
  slab.items.emplace_back(grouped(std::move(lines.front().items), at));
  return width;
}

}  // namespace caxton
