#include "content/nodes/context.hpp"

#include "base/overloaded.hpp"
#include "content/nodes/remark_punctuation.hpp"
#include "locale/locale.hpp"

namespace caxton {
namespace {

/// Forms are for one and for more; or, as in Russian, for one, for a few and for many.
std::string_view form_for_count(std::string_view forms, int count) {
  const std::vector<std::string_view> each = split(forms, '|');
  if (each.size() < 3) return count == 1 ? each.front() : each.back();
  const int last_digit = count % 100 / 10 == 1 ? 0 : count % 10;
  return each[last_digit == 1 ? 0 : last_digit >= 2 && last_digit <= 4 ? 1 : 2];
}

bool starts_with_punctuation(const Text& text) {
  return !text.empty() && text.front().text.find_first_of(",.;:") == 0;
}

constexpr auto true_signs =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"+-", "+−"},
                                                                  {"-+", "−+"},
                                                                  {"+/-", "+/−"},
                                                                  {"-/+", "−/+"},
                                                                  {"1-0", "1–0"},
                                                                  {"0-1", "0–1"},
                                                                  {"1/2-1/2", "½–½"},
                                                                  {"½-½", "½–½"},
                                                                  {"1/2–1/2", "½–½"}});

std::string_view true_sign(std::string_view word) {
  const auto found = std::ranges::find(true_signs, word, &decltype(true_signs)::value_type::first);
  return found == true_signs.end() ? word : found->second;
}

/// "±", "+-", "1-0"
bool is_sign_or_result(std::string_view word) {
  static const std::vector<std::string_view> signs =
      split_words("+− −+ +– –+ ± ∓ ⩲ ⩱ += =+ +/= =/+ = ∞ 1–0 0–1 ½–½");
  return true_sign(word) != word || std::ranges::count(signs, word) > 0;
}

/// Binds a sign to the quoted move that `text` follows.
void bind_opening_sign(std::string& text) {
  if (!text.starts_with(' ')) return;
  const std::string word = text.substr(1, text.find_first_of(" ,.;:)", 1) - 1);
  if (is_sign_or_result(word)) text.replace(0, 1 + word.size(), "\u00A0" + std::string(true_sign(word)));
}

/// A line may break within "1...Kf4 or Kf5 or Kd4", but only before an "or".
Text listed_moves(std::string_view moves, Emphasis emphasis, MoveStyle style) {
  const std::string between =
      " " +
      std::string(wild_words(is_descriptive(style.notation) ? Language::English : style.language).either) +
      " ";
  Text text;
  for (std::size_t end = 0; (end = moves.find(between)) != std::string_view::npos;
       moves.remove_prefix(end + 1))
    text += {{std::string(moves.substr(0, end)), emphasis, true}, {" ", emphasis}};
  text.push_back({std::string(moves), emphasis, true});
  return text;
}

Inline inline_of(const Run& run, const ContentContext& context) {
  Inline part{.text = run.text, .emphasis = run.emphasis, .link = run.address, .alignment = run.alignment};
  std::visit(Overloaded{[](std::monostate) {}, [](NoteCall) {}, [](LinkEnd) {},
                        [&](const QuotedMove& quoted) {
                          part.step = context.step_of(quoted.line.get());
                          part.text = context.with_true_signs(run.text);
                          part.is_move = true;
                        },
                        [&](Square square) {
                          part.text = write_square(square, Colour::White, context.move_style);
                          part.is_move = true;
                        },
                        [&](const Reference& reference) {
                          const Labels::Target* target = context.labels->find(reference.id);
                          if (target == nullptr) return;
                          reference.to_page ? part.page_of = target->anchor : part.text = target->number;
                          if (context.has_items) part.link = target->anchor;
                        }},
             run.meaning);
  return part;
}

}  // namespace

std::string ContentContext::with_true_signs(std::string moves) const {
  if (moves.find('-') == std::string::npos || move_style.notation >= Notation::Uci) return moves;
  std::vector<std::string> words;
  for (const std::string_view word : split(moves, ' ')) words.emplace_back(true_sign(word));
  return join(words, " ");
}

AnswerPlacement answer_placement_of(const Document& document, Medium medium) {
  const AnswerPlacement asked = document.answers.value_or(document.style->answers);
  if (medium != Medium::Paper && asked != AnswerPlacement::None && asked != AnswerPlacement::Separate)
    return medium == Medium::Web ? AnswerPlacement::Inline : AnswerPlacement::End;
  const bool is_in_file = asked == AnswerPlacement::End || asked == AnswerPlacement::Footer;
  return is_in_file && document.style->exercises.has_answer_faces() ? AnswerPlacement::Inline : asked;
}

std::string ContentContext::piece_word(std::string_view list, Role role) const {
  const std::string text = phrase(list);
  const auto words = split(text, ',');
  const auto index = static_cast<std::size_t>(role);
  return index < words.size() ? std::string(trimmed(words[index])) : "";
}

std::string ContentContext::opening_of(const Item& item) const {
  const std::string name = plain(item.fact(GameFact::Opening));
  const std::string code = plain(item.fact(GameFact::Eco));
  return name.empty() || code.empty() ? name + code : name + " (" + code + ")";
}

Text ContentContext::credit(const CheckedItem& item) const {
  Text line = text(item.composer);
  if (!line.empty() && !item.source.empty()) line.push_back({", "});
  return line += text(item.source);
}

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
  for (std::size_t index = 0; index < paragraph.size(); ++index) {
    const Run& run = paragraph[index];
    Inline part = inline_of(run, *this);
    const auto call_note = [&](Text words) {
      part.note = NoteIndex{static_cast<std::uint32_t>(footnotes.size())};
      part.text = std::to_string(footnotes.size() - notes_before_chapter + 1);
      footnotes.push_back({next_tag(), part.text, std::move(words)});
    };
    if (std::holds_alternative<NoteCall>(run.meaning)) {
      if (!has_foot) return text(with_notes_in_brackets({{paragraph}}));
      call_note({});
    } else if (std::holds_alternative<LinkEnd>(run.meaning)) {
      if (medium != Medium::Paper) continue;
      part.text = " (" + run.address + ")";
      if (has_foot && !run.in_note) call_note({{.text = run.address, .link = run.address}});
    }
    if (index > 0 && std::holds_alternative<QuotedMove>(paragraph[index - 1].meaning))
      bind_opening_sign(part.text);
    if (run.in_note) part.alignment.reset();
    (run.in_note ? footnotes.back().text : inlines).push_back(std::move(part));
  }
  return inlines;
}

Text ContentContext::text(const Prose& prose) const {
  Text inlines;
  for (const ProseParagraph& paragraph : prose.paragraphs) {
    if (!inlines.empty()) inlines.push_back({.text = std::string(line_break), .starts_paragraph = true});
    inlines += text(paragraph);
  }
  return inlines;
}

std::string ContentContext::plain(Prose prose) const {
  for (ProseParagraph& paragraph : prose.paragraphs) {
    for (Run& run : paragraph) run.text = inline_of(run, *this).text;
  }
  return plain_text(prose);
}

Prose ContentContext::remark(std::string_view words, TextRange where, const CheckedItem* item) const {
  if (item != nullptr && where.end > 0 && item->remarks.contains(where.begin))
    return item->remarks.at(where.begin);
  return parse_prose(words, document.language);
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
  return {next_tag(), level, text(title), plain(title), std::move(anchor)};
}

Text ContentContext::moves(std::span<const ScoreToken> tokens, const CheckedItem* item) const {
  using Kind = ScoreToken::Kind;
  Text inlines;
  bool opened = true;
  bool follows_move = false;
  RemarkPunctuation punctuation(document.language);
  for (const ScoreToken& token : tokens) {
    if (token.kind == Kind::Diagram && token.named.caption.empty()) continue;
    const Emphasis emphasis{token.depth == 0};
    const bool is_words = token.kind == Kind::Remark || token.kind == Kind::Diagram;
    Text written;
    if (is_words) {
      written =
          text(remark(token.kind == Kind::Remark ? token.text : token.named.caption, token.where, item));
    } else if (token.kind == Kind::Move) {
      written = listed_moves(token.prefix + with_true_signs(token.text), emphasis, move_style);
      written.front().step = step_of(token.ply);
    } else {
      written.push_back({token.prefix + with_true_signs(token.text), emphasis});
    }
    const std::string_view move = follows_move ? std::string_view(inlines.back().text) : std::string_view();
    const auto rest = tokens.subspan(static_cast<std::size_t>(&token - tokens.data()) + 1);
    const auto signs = is_words ? punctuation.around(written, move, opened && token.depth > 0, rest)
                                : RemarkPunctuation::Signs{};
    if (!is_words) punctuation.pass(token);
    if (!signs.before.empty()) inlines.push_back({std::string(signs.before), inlines.back().emphasis});
    if (!signs.after.empty()) written.push_back({std::string(signs.after)});
    follows_move = token.kind == Kind::Move ||
                   (follows_move && token.kind == Kind::Sign && token.text != ";" && token.text != ":");
    if (!opened && token.kind != Kind::CloseVariation && !starts_with_punctuation(written))
      inlines.push_back(
          {token.kind == Kind::Closing && is_sign_or_result(token.text) ? "\u00A0" : " ", emphasis});
    inlines += std::move(written);
    opened = token.kind == Kind::OpenVariation;
  }
  return inlines;
}

}  // namespace caxton
