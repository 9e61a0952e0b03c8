#include "text/line_builder.hpp"

namespace caxton {
namespace {

/// Writes glyphs from left to right, and starts a new run only where the font, size or ink changes.
class RunWriter {
 public:
  RunWriter(TextLine& line, std::size_t glyphs) : line_(line), glyphs_left_(glyphs) {}

  void write(const LineWord& word, const ShapedWord& shaped, Points letter_space) {
    const TextStyle& style = word.part->style;
    const Points start = line_.right;
    const std::vector<ShapedGlyph>& glyphs = shaped.glyphs;
    for (std::size_t first = 0, end = 0; first < glyphs.size(); first = end) {
      // Clusters must run forwards, so each font's share of a right-to-left word is one cluster.
      const auto joins = [&](const ShapedGlyph& glyph) {
        return glyph.font == glyphs[first].font &&
               (shaped.right_to_left || glyph.cluster == glyphs[first].cluster);
      };
      GlyphRun& run = run_in(*glyphs[first].font, style);
      for (; end < glyphs.size() && joins(glyphs[end]); ++end) {
        const ShapedGlyph& glyph = glyphs[end];
        run.glyphs.push_back({glyph.id, {line_.right + glyph.right * style.size, -glyph.up * style.size}});
        line_.right += (glyph.advance + style.tracking) * style.size + letter_space;
      }
      const std::string_view text = cluster_text(word.text, shaped, first, end);
      run.text += text;
      run.clusters.push_back(
          {static_cast<std::uint16_t>(text.size()), static_cast<std::uint16_t>(end - first)});
      glyphs_left_ -= std::min(glyphs_left_, end - first);
    }
    if (!word.part->link.empty())
      links_.push_back({{start, -0.8 * style.size, line_.right, 0.2 * style.size}, word.part->link});
  }

  /// The space is a glyph too, so that copied text has it.
  void skip(Points gap) {
    if (const std::uint32_t space = font_ == nullptr ? 0 : font_->glyph_for(U' '); space != 0 && gap > 0) {
      auto& run = std::get<GlyphRun>(line_.items.back());
      run.glyphs.push_back({space, {line_.right, 0}});
      run.text += ' ';
      run.clusters.push_back({1, 1});
    }
    line_.right += gap;
  }

  void add_links() { line_.items.insert(line_.items.end(), links_.begin(), links_.end()); }

 private:
  static std::string_view cluster_text(std::string_view word, const ShapedWord& shaped, std::size_t first,
                                       std::size_t end) {
    const std::vector<ShapedGlyph>& glyphs = shaped.glyphs;
    const std::size_t from = glyphs[shaped.right_to_left ? end - 1 : first].cluster;
    std::size_t to = word.size();
    if (shaped.right_to_left && first > 0) to = glyphs[first - 1].cluster;
    if (!shaped.right_to_left && end < glyphs.size()) to = glyphs[end].cluster;
    return word.substr(from, to > from ? to - from : 0);
  }

  GlyphRun& run_in(const Font& font, const TextStyle& style) {
    auto* run = font_ == &font ? &std::get<GlyphRun>(line_.items.back()) : nullptr;
    if (run != nullptr && run->size == style.size && run->ink == style.ink) return *run;
    font_ = &font;
    run = &std::get<GlyphRun>(line_.items.emplace_back(GlyphRun{font.file(), style.size, style.ink}));
    run->glyphs.reserve(glyphs_left_);
    run->clusters.reserve(glyphs_left_);
    return *run;
  }

  TextLine& line_;
  std::size_t glyphs_left_;
  const Font* font_ = nullptr;
  std::vector<Link> links_;
};

/// Turns round each stretch of right-to-left words, leaving the gaps where they are.
void put_in_visual_order(std::span<LineWord> words, std::span<const ShapedWord*> shaped) {
  for (std::size_t first = 0; first < words.size(); ++first) {
    if (!shaped[first]->right_to_left) continue;
    std::size_t last = first;
    while (last + 1 < words.size() && shaped[last + 1]->right_to_left) ++last;
    for (std::size_t a = first, b = last; a < b; ++a, --b) {
      std::swap(words[a].part, words[b].part);
      std::swap(words[a].text, words[b].text);
      std::swap(shaped[a], shaped[b]);
    }
    first = last;
  }
}

}  // namespace

TextLine build_line(std::span<LineWord> words, const BrokenLine& spacing, const Measure& measure,
                    Points indent) {
  TextLine line;
  std::vector<const ShapedWord*> shaped;
  shaped.reserve(words.size());
  const TextStyle& last_style = words.back().part->style;
  const Points after_last_glyph = last_style.tracking * last_style.size + spacing.letter_space;
  Points ink = -after_last_glyph;
  Points gaps = 0;
  std::size_t glyphs = 0;
  for (const LineWord& word : words) {
    shaped.push_back(&shape_in(word.part->style, word.text));
    ink += width_of(*shaped.back(), word.part->style) +
           spacing.letter_space * static_cast<double>(shaped.back()->glyphs.size());
    gaps += word.gap;
    glyphs += shaped.back()->glyphs.size() + 1;
    line.size = std::max(line.size, word.part->style.size);
  }
  put_in_visual_order(words, shaped);

  // A divided word is kerned anew, so a justified line is trued up here.
  const Points room = measure.width - indent;
  const bool flush = spacing.space_factor != 1 && gaps > 0 &&
                     std::abs(room - ink - gaps * spacing.space_factor) < 0.3 * measure.type_size;
  const double space_factor = flush ? (room - ink) / gaps : spacing.space_factor;
  const Points width = ink + gaps * space_factor;
  const Points slack = std::max(room - width, 0.0);
  const bool overfull = width > room + 0.01;
  line.left = indent + (measure.alignment == Alignment::Centre  ? slack / 2
                        : measure.alignment == Alignment::Right ? slack
                                                                : 0);
  line.right = overfull ? 0 : line.left;

  RunWriter writer(line, glyphs);
  for (std::size_t index = 0; index < words.size(); ++index) {
    writer.write(words[index], *shaped[index], spacing.letter_space);
    writer.skip(words[index].gap * space_factor);
  }
  writer.add_links();
  line.right = line.left + std::min(width, room);
  if (overfull) {
    Group scaled = grouped(std::move(line.items), {indent, 0});
    scaled.scale = room / width;
    line.items = {scaled};
  }
  return line;
}

}  // namespace caxton
