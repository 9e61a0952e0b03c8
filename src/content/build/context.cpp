#include "content/build/context.hpp"

#include "base/overloaded.hpp"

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

bool starts_with_punctuation(const Text& text) {
  return !text.empty() && text.front().text.find_first_of(",.;:") == 0;
}

}  // namespace

Text& operator+=(Text& text, Text more) {
  text.insert(text.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
  return text;
}

std::string ContentContext::phrase(std::string_view name, std::initializer_list<PhraseValue> values) const {
  return with_values(style.phrases.at(std::string(name)), values);
}

std::string ContentContext::phrase(std::string_view name, int count,
                                   std::initializer_list<PhraseValue> values) const {
  return with_values(std::string(form_for_count(phrase(name), count)), values);
}

Text ContentContext::phrase_with_moves(std::string_view name, Text moves) const {
  constexpr std::string_view slot = "{moves}";
  const std::string words = phrase(name);
  const std::size_t at = words.find(slot);
  Text whole{{at == std::string::npos ? words + " " : words.substr(0, at)}};
  whole += std::move(moves);
  if (at != std::string::npos) whole.push_back({words.substr(at + slot.size())});
  return whole;
}

Text ContentContext::text(const ProseParagraph& paragraph) const {
  Text inlines;
  inlines.reserve(paragraph.size());
  for (const Run& run : paragraph) {
    inlines.push_back(std::visit(
        Overloaded{
            [&](std::monostate) {
              return Inline{run.text, run.emphasis};
            },
            [&](QuotedMove) {
              return Inline{run.text, run.emphasis, true};
            },
            [&](Square square) {
              return Inline{write_square(square, Colour::White, move_style), run.emphasis, true};
            },
            [&](Reference reference) {
              return Inline{run.text, run.emphasis, false, has_items ? item_anchor(reference.item) : ""};
            }},
        run.meaning));
  }
  return inlines;
}

Text ContentContext::text(const Prose& prose) const {
  Text inlines;
  for (const ProseParagraph& paragraph : prose.paragraphs) {
    if (!inlines.empty()) inlines.push_back({std::string(line_break)});
    inlines += text(paragraph);
  }
  return inlines;
}

std::vector<Text> ContentContext::caption(const Prose& prose) const {
  std::vector<Text> texts;
  for (const ProseParagraph& paragraph : prose.paragraphs) texts.push_back(text(paragraph));
  return texts;
}

Paragraphs ContentContext::paragraphs(const Prose& prose) {
  Paragraphs nodes;
  for (const ProseParagraph& paragraph : prose.paragraphs) nodes.push_back({next_tag(), text(paragraph)});
  return nodes;
}

HeadingNode ContentContext::heading(const Prose& title, HeadingLevel level, std::string anchor) {
  return {next_tag(), level, text(title), plain_text(title), std::move(anchor)};
}

Text ContentContext::moves(std::span<const ScoreToken> tokens, const CheckedItem* item) const {
  using Kind = ScoreToken::Kind;
  Text inlines;
  bool opened = true;
  for (const ScoreToken& token : tokens) {
    if (token.kind == Kind::Diagram) continue;
    const Emphasis emphasis{token.depth == 0};
    Text written;
    if (token.kind == Kind::Move) {
      written.push_back({token.prefix + token.text, emphasis, true});
    } else if (token.kind != Kind::Remark) {
      written.push_back({token.text, emphasis});
    } else if (item != nullptr && token.where.end > 0 && item->remarks.contains(token.where.begin)) {
      written = text(item->remarks.at(token.where.begin));
    } else {
      written = text(parse_prose(token.text, document.language));
    }
    if (!opened && token.kind != Kind::CloseVariation && !starts_with_punctuation(written))
      inlines.push_back({" ", emphasis});
    inlines += std::move(written);
    opened = token.kind == Kind::OpenVariation;
  }
  return inlines;
}

}  // namespace caxton
