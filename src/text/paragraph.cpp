#include "text/paragraph.hpp"

#include <glib.h>

#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "text/emoji.hpp"
#include "text/line_builder.hpp"
#include "text/segmentation.hpp"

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

/// Our rules for a break that Unicode allows at `offset` in a word. They are stricter in alphabetic text,
/// where chess signs such as "+-" and "!?" and unmarked moves must stay whole.
LineEnd end_inside_word(std::string_view word, std::size_t offset) {
  constexpr char32_t first_of_other_scripts = 0x530;
  const char32_t last = g_utf8_get_char(g_utf8_find_prev_char(word.data(), word.data() + offset));
  const char32_t following = g_utf8_get_char(word.data() + offset);
  if (last == zero_width_space) return LineEnd::Free;
  if (last == soft_hyphen) return LineEnd::Hyphen;
  if (last == U'—') return LineEnd::AfterDash;
  if (last == U'-' || last == U'–' || last == U'/') {
    // A digit shows a move, such as Kt-Kt5.
    const std::string_view rest = word.substr(offset, 6);
    const bool is_compound =
        offset > 3 && rest.size() > 2 && is_alphabetic(following) && std::ranges::none_of(rest, is_digit);
    return is_compound ? LineEnd::AfterDash : LineEnd::Never;
  }
  const auto has_no_spaces = [](char32_t character) {
    return character >= first_of_other_scripts &&
           (is_alphabetic(character) || g_unichar_iswide(character) != 0);
  };
  return has_no_spaces(last) || has_no_spaces(following) ? LineEnd::Free : LineEnd::Never;
}

BidiLevels levels_of(const RichText& text) {
  std::string whole;
  for (const StyledText& part : text) whole += part.text;
  return bidi_levels(whole);
}

/// The hyphenation points of a word with the punctuation round it. A move has none: it has a digit, or a
/// capital past its first letter.
std::vector<std::size_t> hyphenation_points(std::string_view word, Hyphenator& hyphenator) {
  std::size_t begin = word.size();
  std::size_t end = 0;
  for (std::size_t next = 0; next < word.size();) {
    const std::size_t at = next;
    const char32_t character = next_character(word, next);
    if (g_unichar_isdigit(character) != 0 || (end != 0 && g_unichar_isupper(character) != 0)) return {};
    if (!is_alphabetic(character)) continue;
    if (end != 0 && end != at) {
      if (end - begin > 3) break;
      begin = at;  // An elided article: l'échiquier.
    }
    begin = std::min(begin, at);
    end = next;
  }
  if (end == 0) return {};
  std::vector<std::size_t> points = hyphenator.points(word.substr(begin, end - begin));
  for (std::size_t& point : points) point += begin;
  return points;
}

std::vector<std::size_t> cluster_starts(const ShapedWord& shaped) {
  std::vector<std::size_t> starts;
  for (const ShapedGlyph& glyph : shaped.glyphs) {
    if (glyph.cluster > (starts.empty() ? 0 : starts.back())) starts.push_back(glyph.cluster);
  }
  return starts;
}

}  // namespace

bool reads_right_to_left(const RichText& text) { return levels_of(text).right_to_left; }

Paragraph::Paragraph(RichText text, std::string initial)
    : text_(std::move(text)), initial_(std::move(initial)) {
  for (StyledText& part : text_) {
    if (!is_utf8(part.text)) part.text = with_valid_utf8(part.text);
    if (part.style.face != nullptr) drop_missing_emoji(part.text, *part.style.face);
  }
  const BidiLevels bidi = levels_of(text_);
  right_to_left_ = bidi.right_to_left;
  std::size_t spaces = 0;
  for (const StyledText& part : text_) spaces += static_cast<std::size_t>(std::ranges::count(part.text, ' '));
  words_.reserve(spaces + 2);
  pieces_.reserve(spaces + 2);
  std::span<const std::uint8_t> levels = bidi.bytes;
  for (std::uint32_t part = 0; part < text_.size(); ++part) {
    const std::size_t size = std::min(levels.size(), text_[part].text.size());
    read_part(part, levels.first(size));
    levels = levels.subspan(size);
  }
  if (!empty()) pieces_.back() = {pieces_.back().width, 0, 0, pieces_.back().glyphs, LineEnd::Forced};
}

void Paragraph::read_part(std::uint32_t part, std::span<const std::uint8_t> levels) {
  const StyledText& styled = text_[part];
  const std::string_view text = styled.text;
  std::vector<std::uint8_t> own_levels;
  if (styled.whole && !levels.empty() && bidi_levels(text).bytes.empty()) {
    // A move reads from left to right in any text, with its number and its signs.
    own_levels.assign(levels.size(), levels[0] > 0 ? 2 : 0);
    levels = own_levels;
  }
  std::size_t begin = 0;
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t at = next;
    const char32_t character = next_character(text, next);
    if (!is_word_space(character)) continue;
    read_word(part, {std::exchange(begin, next), at}, levels);
    add_space(styled, character);
  }
  read_word(part, {begin, text.size()}, levels);
  if (styled.heads && !empty()) pieces_.back().end = std::min(pieces_.back().end, LineEnd::Pause);
}

void Paragraph::read_word(std::uint32_t part, TextRange range, std::span<const std::uint8_t> levels) {
  const std::string_view word = range.of(text_[part].text);
  const std::vector<std::size_t> breaks =
      text_[part].whole ? std::vector<std::size_t>() : break_opportunities(word);
  const auto level_at = [&](std::size_t at) { return levels.empty() ? std::uint8_t{0} : levels[at]; };
  auto next_break = breaks.begin();
  for (std::size_t begin = range.begin, end = begin + 1; end <= range.end; ++end) {
    const bool may_break = next_break != breaks.end() && range.begin + *next_break == end;
    const LineEnd line_end = may_break ? end_inside_word(word, *next_break++) : LineEnd::Never;
    if (end < range.end && line_end == LineEnd::Never && level_at(end) == level_at(begin)) continue;
    add_word({part, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end), level_at(begin)},
             line_end);
    begin = end;
  }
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

void Paragraph::divide_word(std::size_t index, std::span<const std::size_t> points, LineEnd end,
                            Division& division) const {
  Word rest = words_[index];
  TextPiece rest_piece = pieces_[index];
  if (!points.empty()) {
    const TextStyle& style = text_[rest.part].style;
    const std::vector<ShapedGlyph>& glyphs = std::exchange(rest.shaped, nullptr)->glyphs;
    const Points hyphen = end == LineEnd::Hyphen ? hyphen_width(style) : 0;
    auto glyph = glyphs.begin();
    for (const std::size_t point : points) {
      TextPiece piece{0, 0, hyphen, 0, end};
      for (; glyph != glyphs.end() && glyph->cluster < point; ++glyph, ++piece.glyphs)
        piece.width += (glyph->advance + style.tracking) * style.size;
      const auto cut = static_cast<std::uint32_t>(words_[index].begin + point);
      division.words.push_back({rest.part, rest.begin, cut, rest.level, rest.continues});
      division.pieces.push_back(piece);
      rest.begin = cut;
      rest.continues = true;
      rest_piece.width -= piece.width;
      rest_piece.glyphs -= piece.glyphs;
    }
  }
  division.words.push_back(rest);
  division.pieces.push_back(rest_piece);
}

Paragraph::Division Paragraph::divided(Hyphenator* hyphenator, Points widest) const {
  Division division;
  division.words.reserve(2 * words_.size());
  division.pieces.reserve(2 * words_.size());
  for (std::size_t index = 0; index < words_.size(); ++index) {
    const StyledText& styled = text_[words_[index].part];
    const std::string_view word = text_of(words_[index]);
    std::vector<std::size_t> points;
    if (hyphenator != nullptr && !styled.whole) points = hyphenation_points(word, *hyphenator);
    if (points.empty() && !styled.whole && pieces_[index].width > widest) {
      divide_word(index, cluster_starts(*words_[index].shaped), LineEnd::Desperate, division);
    } else {
      divide_word(index, points, LineEnd::Hyphen, division);
    }
  }
  return division;
}

std::vector<TextLine> Paragraph::set(const Measure& measure, Hyphenator* hyphenator) const {
  const LineBreaks plain = break_lines(pieces_, measure);
  if (!plain.overfull && (!plain.loose || hyphenator == nullptr))
    return lines_of(words_, pieces_, plain, measure);
  const Division division = divided(hyphenator, measure.width - std::abs(measure.indent));
  return lines_of(division.words, division.pieces, break_lines(division.pieces, measure), measure);
}

std::vector<TextLine> Paragraph::lines_of(std::span<const Word> words, std::span<const TextPiece> pieces,
                                          const LineBreaks& breaks, const Measure& measure) const {
  std::vector<TextLine> lines;
  lines.reserve(breaks.lines.size());
  std::vector<LineWord> line_words;
  line_words.reserve(std::min(words.size(), usual_words_in_line));
  std::size_t next = 0;
  for (const BrokenLine& broken : breaks.lines) {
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
