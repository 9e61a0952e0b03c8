// How a paragraph cuts its words, where its lines need that.
#include <glib.h>

#include <utility>

#include "base/unicode.hpp"
#include "text/line_builder.hpp"
#include "text/paragraph.hpp"

namespace caxton {
namespace {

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

}  // namespace caxton
