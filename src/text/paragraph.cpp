#include "text/paragraph.hpp"

#include <glib.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "text/line_builder.hpp"

namespace caxton {
namespace {

constexpr char32_t no_break_space = 0xA0;
constexpr char32_t soft_hyphen = 0xAD;
constexpr char32_t zero_width_space = 0x200B;

bool is_word_space(char32_t character) {
  return character <= U' ' || character == no_break_space || (character >= 0x7F && character < 0xA0);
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
  const bool ideographs = g_unichar_iswide(last) != 0 && g_unichar_iswide(following) != 0;
  return ideographs && g_unichar_ispunct(following) == 0 && g_unichar_type(last) != G_UNICODE_OPEN_PUNCTUATION
             ? LineEnd::Free
             : LineEnd::Never;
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

Points hyphen_width(const TextStyle& style) { return width_of(shape_in(style, "-"), style); }

}  // namespace

Paragraph::Paragraph(RichText text) : text_(std::move(text)) {
  for (std::uint32_t part = 0; part < text_.size(); ++part) read_part(part);
  if (!empty()) pieces_.back() = {pieces_.back().width, 0, 0, pieces_.back().glyphs, LineEnd::Forced};
}

void Paragraph::read_part(std::uint32_t part) {
  const StyledText& styled = text_[part];
  const std::string_view text = styled.text;
  std::size_t begin = 0;
  const auto end_word = [&](std::size_t at, std::size_t resume, LineEnd end) {
    if (at > begin) add_word({part, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at)}, end);
    begin = resume;
  };
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t at = next;
    const char32_t character = next_character(text, next);
    const bool separator = text.substr(at, next - at) == line_separator;
    if (!is_word_space(character) && !separator) {
      const LineEnd end = styled.whole ? LineEnd::Never : end_inside_word(text, begin, next, character);
      if (end != LineEnd::Never) end_word(next, next, end);
      continue;
    }
    end_word(at, next, LineEnd::Never);
    if (empty()) continue;
    TextPiece& before = pieces_.back();
    before.gap =
        std::max(before.gap, (styled.style.face->space_width() + styled.style.tracking) * styled.style.size);
    before.hyphen = 0;
    const bool binds = styled.whole || character == no_break_space;
    before.end = std::min(before.end, separator ? LineEnd::Forced : binds ? LineEnd::Never : LineEnd::Free);
  }
  end_word(text.size(), text.size(), LineEnd::Never);
  if (styled.heads && !empty()) pieces_.back().end = std::min(pieces_.back().end, LineEnd::Pause);
}

void Paragraph::add_word(Word word, LineEnd end) {
  const TextStyle& style = text_[word.part].style;
  const ShapedWord& shaped = shape_in(style, text_of(word));
  words_.push_back(word);
  pieces_.push_back({width_of(shaped, style), 0, end == LineEnd::Hyphen ? hyphen_width(style) : 0,
                     static_cast<int>(shaped.glyphs.size()), end});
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
    const ShapedWord& shaped = shape_in(style, text_of(rest));
    const Points hyphen = end == LineEnd::Hyphen ? hyphen_width(style) : 0;
    auto glyph = shaped.glyphs.begin();
    for (const std::size_t point : shaped.right_to_left ? points.first(0) : points) {
      TextPiece piece{0, 0, hyphen, 0, end};
      for (; glyph != shaped.glyphs.end() && glyph->cluster < point; ++glyph, ++piece.glyphs)
        piece.width += (glyph->advance + style.tracking) * style.size;
      const auto cut = static_cast<std::uint32_t>(words_[index].begin + point);
      division.words.push_back({rest.part, rest.begin, cut});
      division.pieces.push_back(piece);
      rest.begin = cut;
      rest_piece.width -= piece.width;
      rest_piece.glyphs -= piece.glyphs;
    }
  }
  division.words.push_back(rest);
  division.pieces.push_back(rest_piece);
}

Paragraph::Division Paragraph::divided(Hyphenator* hyphenator, Points widest) const {
  Division division;
  for (std::size_t index = 0; index < words_.size(); ++index) {
    const StyledText& styled = text_[words_[index].part];
    const std::string_view word = text_of(words_[index]);
    std::vector<std::size_t> points;
    if (hyphenator != nullptr && !styled.whole) points = hyphenation_points(word, *hyphenator);
    if (points.empty() && !styled.whole && pieces_[index].width > widest) {
      divide_word(index, cluster_starts(shape_in(styled.style, word)), LineEnd::Desperate, division);
    } else {
      divide_word(index, points, LineEnd::Hyphen, division);
    }
  }
  return division;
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
  std::size_t next = 0;
  for (const BrokenLine& broken : breaking.lines) {
    line_words.clear();
    while (next < broken.end) {
      // The pieces of a word that was not divided after all are shaped as one again.
      Word word = words[next++];
      while (next < broken.end && words[next].part == word.part && words[next].begin == word.end)
        word.end = words[next++].end;
      const TextPiece& last = pieces[next - 1];
      const bool ends_line = next == broken.end;
      line_words.push_back({&text_[word.part],
                            std::string(text_of(word)) + (ends_line && last.hyphen > 0 ? "-" : ""),
                            ends_line ? 0 : last.gap});
    }
    lines.push_back(build_line(line_words, broken, measure, measure.indent_of(lines.size())));
  }
  return lines;
}

}  // namespace caxton
