#include "text/paragraph.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "text/emoji.hpp"
#include "text/line_builder.hpp"

namespace caxton {
namespace {

constexpr char32_t no_break_space = 0xA0;
constexpr char32_t soft_hyphen = 0xAD;
constexpr char32_t zero_width_space = 0x200B;
constexpr char32_t new_line = 0x2028;
constexpr std::size_t usual_words_in_line = 16;

bool is_word_space(char32_t character) {
  return character <= U' ' || character == no_break_space || character == new_line ||
         (character >= 0x7F && character < 0xA0);
}

/// Whether a line may end between the first `next` bytes of `text`, which end in `last`, and the rest.
/// `begin` is where the word starts.
LineEnd end_inside_word(std::string_view text, std::size_t begin, std::size_t next, char32_t last) {
  if ((last < 0x80 && last != U'-' && last != U'/') || next == text.size()) return LineEnd::Never;
  std::size_t after = next;
  const char32_t following = next_character(text, after);
  if (is_word_space(following)) return LineEnd::Never;
  if (last == zero_width_space) return LineEnd::Free;
  if (last == soft_hyphen) return LineEnd::Hyphen;
  if (last == U'—') return LineEnd::AfterDash;
  if (last == U'-' || last == U'–' || last == U'/') {
    // A digit shows a move that was not marked as one, such as Kt-Kt5.
    const std::string_view rest = text.substr(next, 6);
    const std::string_view word = rest.substr(0, rest.find(' '));
    const bool is_compound = next - begin > 3 && word.size() > 2 && is_alphabetic(following) &&
                             std::none_of(word.begin(), word.end(), is_digit);
    return is_compound ? LineEnd::AfterDash : LineEnd::Never;
  }
  return LineEnd::Never;
}

/// Nothing is known of text that needs no analysis.
ScriptAnalysis analysis_of(const RichText& text) {
  if (std::none_of(text.begin(), text.end(),
                   [](const StyledText& part) { return needs_script_analysis(part.text); }))
    return {};
  std::string whole;
  for (const StyledText& part : text) whole += part.text;
  return analyse_scripts(whole);
}

}  // namespace

bool reads_right_to_left(const RichText& text) { return analysis_of(text).right_to_left; }

Paragraph::Paragraph(RichText text, std::string initial)
    : text_(std::move(text)), initial_(std::move(initial)) {
  for (StyledText& part : text_) {
    if (part.style.face != nullptr) drop_missing_emoji(part.text, *part.style.face);
  }
  const ScriptAnalysis analysis = analysis_of(text_);
  right_to_left_ = analysis.right_to_left;
  std::size_t spaces = 0;
  for (const StyledText& part : text_) spaces += static_cast<std::size_t>(std::ranges::count(part.text, ' '));
  words_.reserve(spaces + 2);
  pieces_.reserve(spaces + 2);
  std::span<const CharacterFacts> facts = analysis.bytes;
  for (std::uint32_t part = 0; part < text_.size(); ++part) {
    const std::size_t size = std::min(facts.size(), text_[part].text.size());
    read_part(part, facts.first(size));
    facts = facts.subspan(size);
  }
  if (!empty()) pieces_.back() = {pieces_.back().width, 0, 0, pieces_.back().glyphs, LineEnd::Forced};
}

void Paragraph::read_part(std::uint32_t part, std::span<const CharacterFacts> facts) {
  const StyledText& styled = text_[part];
  const std::string_view text = styled.text;
  std::size_t begin = 0;
  const auto end_word = [&](std::size_t at, std::size_t resume, LineEnd end) {
    if (at > begin) {
      // A move reads from left to right in any text, with its number and its signs.
      const bool is_move = styled.whole && !facts.empty() && !needs_script_analysis(text.substr(0, 64));
      const int level = facts.empty() ? 0 : is_move ? (facts[0].level > 0 ? 2 : 0) : facts[begin].level;
      add_word({part, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at),
                static_cast<std::uint8_t>(level)},
               end);
    }
    begin = resume;
  };
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t at = next;
    const char32_t character = next_character(text, next);
    if (is_word_space(character)) {
      end_word(at, next, LineEnd::Never);
      add_space(styled, character);
      continue;
    }
    LineEnd end = styled.whole ? LineEnd::Never : end_inside_word(text, begin, next, character);
    const bool analysed = next < facts.size();
    if (analysed && end == LineEnd::Never && !styled.whole && facts[next].may_start_line &&
        character != U'-' && character != U'–')
      end = LineEnd::Free;
    if (end != LineEnd::Never ||
        (analysed && (facts[next].starts_script || facts[next].level != facts[at].level)))
      end_word(next, next, end);
  }
  end_word(text.size(), text.size(), LineEnd::Never);
  if (styled.heads && !empty()) pieces_.back().end = std::min(pieces_.back().end, LineEnd::Pause);
}

void Paragraph::add_space(const StyledText& styled, char32_t space) {
  if (empty()) return;
  TextPiece& before = pieces_.back();
  before.gap =
      std::max(before.gap, (styled.style.face->space_width() + styled.style.tracking) * styled.style.size);
  before.hyphen = 0;
  const bool binds = styled.whole || space == no_break_space;
  before.end = std::min(before.end, space == new_line ? LineEnd::Forced
                                    : binds           ? LineEnd::Never
                                                      : LineEnd::Free);
}

void Paragraph::add_word(Word word, LineEnd end) {
  const TextStyle& style = text_[word.part].style;
  const ShapedWord& glyphs = shape_in(style, text_of(word), word.level);
  word.shaped = &glyphs;
  words_.push_back(word);
  pieces_.push_back({width_of(glyphs, style), 0, end == LineEnd::Hyphen ? hyphen_width(style) : 0,
                     static_cast<int>(glyphs.glyphs.size()), end});
}

Points Paragraph::natural_width() const {
  Points width = 0;
  for (const TextPiece& piece : pieces_) width += piece.width + piece.gap;
  return width;
}

Points Paragraph::longest_word() const {
  Points longest = 0;
  Points word = 0;
  for (const TextPiece& piece : pieces_) {
    longest = std::max(longest, word + piece.width);
    word = piece.end == LineEnd::Never ? word + piece.width + piece.gap : 0;
  }
  return longest;
}

std::vector<TextLine> Paragraph::set(const Measure& measure, Hyphenator* hyphenator) const {
  const Breaking plain = break_lines(pieces_, measure);
  if (!plain.overfull && (!plain.loose || hyphenator == nullptr))
    return lines_of(words_, pieces_, plain, measure);
  const Division division = divided(hyphenator, measure.width - std::abs(measure.indent));
  return lines_of(division.words, division.pieces, break_lines(division.pieces, measure), measure);
}

std::vector<TextLine> Paragraph::lines_of(std::span<const Word> words, std::span<const TextPiece> pieces,
                                          const Breaking& breaking, const Measure& measure) const {
  std::vector<TextLine> lines;
  lines.reserve(breaking.lines.size());
  std::vector<LineWord> line_words;
  line_words.reserve(std::min(words.size(), usual_words_in_line));
  std::size_t next = 0;
  for (const BrokenLine& broken : breaking.lines) {
    line_words.clear();
    while (next < broken.end) {
      // The pieces of a word that was not divided after all are shaped as one again.
      Word word = words[next++];
      while (next < broken.end && words[next].continues) word.end = words[next++].end;
      const TextPiece& last = pieces[next - 1];
      const bool ends_line = next == broken.end;
      const bool hyphenated = ends_line && last.hyphen > 0;
      LineWord& placed = line_words.emplace_back(LineWord{&text_[word.part], std::string(text_of(word)),
                                                          word.shaped, ends_line ? 0 : last.gap, word.level});
      if (hyphenated) placed.text += '-';
      if (hyphenated || placed.shaped == nullptr)
        placed.shaped = &shape_in(placed.part->style, placed.text, word.level);
    }
    if (lines.empty()) line_words.front().initial = initial_;
    lines.push_back(build_line(line_words, broken, measure, measure.indent_of(lines.size()), right_to_left_));
  }
  return lines;
}

}  // namespace caxton
