#include "text/line_builder.hpp"

namespace caxton {
namespace {

/// Writes glyphs from left to right, and starts a new run only where the font, size or ink changes.
class RunWriter {
 public:
  explicit RunWriter(TextLine& line) : line_(line) {}

  /// `rest` is the line from the word that is to be written.
  void write(std::span<const LineWord> rest, Points letter_space) {
    const LineWord& word = rest.front();
    const ShapedWord& shaped = *word.shaped;
    const TextStyle& style = word.part->style;
    const std::vector<ShapedGlyph>& glyphs = shaped.glyphs;
    const Points start = line_.right;
    line_.right += width_of(shaped, style) + letter_space * static_cast<double>(glyphs.size());
    const bool backwards = word.level % 2 == 1;
    Points written = 0;
    for (std::size_t first = 0, end = 0; first < glyphs.size(); first = end) {
      GlyphRun& run = run_in(*glyphs[first].font, rest);
      for (; end < glyphs.size() && glyphs[end].cluster == glyphs[first].cluster; ++end) {
        const ShapedGlyph& glyph = glyphs[end];
        const Points advance = (glyph.advance + style.tracking) * style.size + letter_space;
        const Points left = backwards ? line_.right - written - advance : start + written;
        run.glyphs.emplace_back(glyph.id, Point{left + glyph.right * style.size, -glyph.up * style.size});
        written += advance;
      }
      if (word.part->silent) continue;
      const std::size_t before = run.text.size();
      if (first == 0) run.text += word.initial;
      run.text.append(word.text, glyphs[first].cluster,
                      (end < glyphs.size() ? glyphs[end].cluster : word.text.size()) - glyphs[first].cluster);
      add_cluster(run, {static_cast<std::uint16_t>(run.text.size() - before),
                        static_cast<std::uint16_t>(end - first)});
    }
    if (!word.part->link.empty())
      links_.push_back({{start, -0.8 * style.size, line_.right, 0.2 * style.size}, word.part->link});
  }

  /// The space is a glyph too, so that copied text has it.
  void skip(Points gap) {
    if (const std::uint32_t space = font_ == nullptr ? 0 : font_->space(); space != 0 && gap > 0) {
      auto& run = std::get<GlyphRun>(line_.items.back());
      run.glyphs.emplace_back(space, Point{line_.right, 0});
      run.text += ' ';
      add_cluster(run, {1, 1});
    }
    line_.right += gap;
  }

  void add_links() { line_.items.insert(line_.items.end(), links_.begin(), links_.end()); }

 private:
  /// `cluster` ends the run so far.
  static void add_cluster(GlyphRun& run, Cluster cluster) {
    if (run.clusters.empty()) {
      if (cluster.bytes == 1 && cluster.glyphs == 1) return;
      run.clusters.reserve(run.glyphs.capacity());
      run.clusters.assign(run.text.size() - cluster.bytes, {1, 1});
    }
    run.clusters.push_back(cluster);
  }

  GlyphRun& run_in(const Font& font, std::span<const LineWord> rest) {
    const TextStyle& style = rest.front().part->style;
    auto* run = font_ == &font ? &std::get<GlyphRun>(line_.items.back()) : nullptr;
    if (run != nullptr && run->size == style.size && run->ink == style.ink) return *run;
    font_ = &font;
    run = &std::get<GlyphRun>(line_.items.emplace_back(GlyphRun{font.file(), style.size, style.ink}));
    // A book holds all its runs at once, so each gets just the room that it is likely to fill.
    std::size_t glyphs = 0;
    for (const LineWord& word : rest) {
      if (word.part->style.face != style.face || word.part->style.size != style.size) break;
      glyphs += word.shaped->glyphs.size() + (word.gap > 0 ? 1 : 0);
    }
    run->glyphs.reserve(glyphs);
    run->text.reserve(glyphs);
    return *run;
  }

  TextLine& line_;
  const Font* font_ = nullptr;
  std::vector<Link> links_;
};

/// Rule L2 of the bidirectional algorithm: from the highest level down, each stretch of words at that level
/// or above is turned round, with the gaps inside it.
void put_in_visual_order(std::span<LineWord> words) {
  const auto by_level = [](const LineWord& a, const LineWord& b) { return a.level < b.level; };
  for (int level = std::max_element(words.begin(), words.end(), by_level)->level; level > 0; --level) {
    const auto is_below = [&](const LineWord& word) { return word.level < level; };
    for (auto first = words.begin();
         (first = std::find_if_not(first, words.end(), is_below)) != words.end();) {
      const auto end = std::find_if(first, words.end(), is_below);
      std::reverse(first, end);
      for (; first + 1 != end; ++first) std::swap(first->gap, (first + 1)->gap);
      first = end;
    }
  }
}

/// The share of a line's slack that goes before it.
double leading_share(Alignment alignment) {
  return alignment == Alignment::Centre ? 0.5 : alignment == Alignment::Right ? 1 : 0;
}

}  // namespace

TextLine build_line(std::span<LineWord> words, const BrokenLine& spacing, const Measure& measure,
                    Points indent, bool right_to_left) {
  put_in_visual_order(words);
  TextLine line;
  const TextStyle& last_style = words.back().part->style;
  const Points after_last_glyph = last_style.tracking * last_style.size + spacing.letter_space;
  Points ink = -after_last_glyph;
  Points gaps = 0;
  for (const LineWord& word : words) {
    ink += width_of(*word.shaped, word.part->style) +
           spacing.letter_space * static_cast<double>(word.shaped->glyphs.size());
    gaps += word.gap;
    line.size = std::max(line.size, word.part->style.size);
  }

  // A divided word is kerned anew, so a justified line is trued up here.
  const Points room = measure.width - indent;
  const bool flush = spacing.space_factor != 1 && gaps > 0 &&
                     std::abs(room - ink - gaps * spacing.space_factor) < 0.3 * measure.type_size;
  const double space_factor = flush ? (room - ink) / gaps : spacing.space_factor;
  const Points width = ink + gaps * space_factor;
  const Points slack = std::max(room - width, 0.0);
  const bool overfull = width > room + 0.01;
  line.left = right_to_left ? slack * (1 - leading_share(measure.alignment))
                            : indent + slack * leading_share(measure.alignment);
  line.right = overfull ? 0 : line.left;

  RunWriter writer(line);
  for (std::size_t index = 0; index < words.size(); ++index) {
    writer.write(words.subspan(index), spacing.letter_space);
    writer.skip(words[index].gap * space_factor);
  }
  writer.add_links();
  line.right = line.left + std::min(width, room);
  if (overfull) {
    Group scaled = grouped(std::move(line.items), {line.left, 0});
    scaled.scale = room / width;
    line.items = {scaled};
  }
  return line;
}

}  // namespace caxton
