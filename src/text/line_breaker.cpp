#include "text/line_breaker.hpp"

#include <limits>
#include <optional>

namespace caxton {
namespace {

/// In type sizes, after each glyph.
constexpr double widest_letter_space = 0.022;
/// A paragraph of no more lines than this is set ragged if one of them cannot be justified.
constexpr std::size_t short_paragraph_lines = 6;
constexpr double mostly_full = 0.7;
/// Bounds the work where pieces have no width.
constexpr std::size_t most_pieces_in_line = 600;

constexpr double line_cost = 4'000;
constexpr double overfull_cost = 1e15;
constexpr double repeated_hyphen_cost = 6'000;
constexpr double last_word_divided_cost = 400'000;
constexpr double short_last_line_cost = 11'000;
/// For a short word such as "A", alone after a run-in head.
constexpr double stranded_word_cost = 400'000;
/// A line that costs more than this is loose.
constexpr double loose_cost = 12'000;

double cost_of_ending(LineEnd end, Alignment alignment) {
  switch (end) {
    case LineEnd::AfterDash: return 500;
    case LineEnd::Hyphen: return alignment == Alignment::Justified ? 5'000 : 20'000;
    case LineEnd::Desperate: return 1e9;
    default: return 0;
  }
}

/// The pieces of one line, added up.
struct LineContent {
  Points natural = 0;
  Points gaps = 0;
  int glyphs = 0;
  bool last = false;  ///< Of the paragraph, or before a forced break.

  [[nodiscard]] Points tightest(const Measure& measure) const {
    return natural - (measure.alignment == Alignment::Justified ? gaps * (1 - tightest_space) : 0);
  }
};

double cost_of_line(const LineContent& line, Points width, const Measure& measure) {
  const Points slack = width - line.natural;
  if (line.tightest(measure) > width + 1e-6) return overfull_cost * line.natural / width;
  const double unfilled = slack / width;
  if (measure.alignment == Alignment::Centre) return 50'000 + 10'000 * unfilled * unfilled;
  if (line.last && slack >= 0) return line.natural < 3 * measure.type_size ? short_last_line_cost : 0;
  if (measure.alignment != Alignment::Justified) return 90'000 * unfilled * unfilled;
  const double adjustment_ratio =
      slack < 0 ? -slack / (line.gaps * (1 - tightest_space) + 1e-6) * 0.85
                : slack / (0.6 * line.gaps + 0.008 * measure.type_size * (line.glyphs + 1));
  // Far past what can be justified, a line is merely short; that must still be better than a broken word.
  const double badness = adjustment_ratio < 5 ? 100 * adjustment_ratio * adjustment_ratio * adjustment_ratio
                                              : 12'500 + 4'000 * unfilled;
  return badness * (badness + 20);
}

/// Nothing if the line cannot be filled within the caps.
std::optional<BrokenLine> justified(const LineContent& line, Points width, Points type_size,
                                    std::size_t end) {
  const Points slack = width - line.natural;
  if (slack < 0) return BrokenLine{end, line.gaps > 0 ? std::max(tightest_space, 1 + slack / line.gaps) : 1};
  if (line.last) return BrokenLine{end};
  // Letters give only once the spaces are half as wide again, and then in step with them.
  const Points easy = 0.5 * line.gaps;
  const Points in_spaces = (widest_space - 1) * line.gaps - easy;
  const Points in_letters = widest_letter_space * type_size * std::max(line.glyphs - 1, 0);
  if (slack > easy + in_spaces + in_letters) return std::nullopt;
  const double share = slack > easy ? (slack - easy) / (in_spaces + in_letters) : 0;
  return BrokenLine{end, line.gaps > 0 ? 1 + (slack - share * in_letters) / line.gaps : 1,
                    share * widest_letter_space * type_size};
}

/// The best way to end a line after so many pieces.
struct BestBreak {
  double total = std::numeric_limits<double>::infinity();
  double cost = 0;  ///< Of that line by itself.
  std::size_t start = 0;
  std::size_t lines = 0;
  LineContent content;
};

BestBreak best_break(std::span<const TextPiece> pieces, std::size_t end,
                     const std::vector<BestBreak>& earlier, const Measure& measure) {
  const TextPiece& final_piece = pieces[end - 1];
  LineContent line{final_piece.hyphen - final_piece.gap, -final_piece.gap, final_piece.hyphen > 0 ? 1 : 0,
                   end == pieces.size() || final_piece.end == LineEnd::Forced};
  BestBreak best;
  bool found = false;
  for (std::size_t start = end; start-- > 0;) {
    line.natural += pieces[start].width + pieces[start].gap;
    line.gaps += pieces[start].gap;
    line.glyphs += pieces[start].glyphs;
    const LineEnd before = start == 0 ? LineEnd::Forced : pieces[start - 1].end;
    if (before == LineEnd::Never) continue;
    if (found && (line.tightest(measure) > measure.width + 1e-6 || end - start > most_pieces_in_line)) break;

    if (final_piece.end == LineEnd::Pause) line.last = line.natural > mostly_full * measure.width;
    const double cost = cost_of_line(line, measure.width - measure.indent_of(earlier[start].lines), measure);
    double total =
        earlier[start].total + cost + line_cost + cost_of_ending(final_piece.end, measure.alignment);
    if (before == LineEnd::Hyphen && final_piece.end == LineEnd::Hyphen) total += repeated_hyphen_cost;
    if (before == LineEnd::Hyphen && line.last && line.gaps < 1e-6) total += last_word_divided_cost;
    if (end > start + 1 && end < pieces.size() && pieces[end - 2].end == LineEnd::Pause &&
        final_piece.width < 2 * measure.type_size)
      total += stranded_word_cost;
    if (!found || total < best.total) best = {total, cost, start, earlier[start].lines + 1, line};
    found = true;
    if (before == LineEnd::Forced) break;
  }
  return best;
}

}  // namespace

LineBreaks break_lines(std::span<const TextPiece> pieces, const Measure& measure) {
  std::vector<BestBreak> best(pieces.size() + 1);
  best[0].total = 0;
  for (std::size_t end = 1; end <= pieces.size(); ++end) {
    if (end == pieces.size() || pieces[end - 1].end != LineEnd::Never)
      best[end] = best_break(pieces, end, best, measure);
  }

  LineBreaks breaks;
  breaks.lines.resize(best.back().lines);
  bool ragged = false;
  for (std::size_t end = pieces.size(); end > 0; end = best[end].start) {
    const BestBreak& chosen = best[end];
    std::optional<BrokenLine> line = BrokenLine{end};
    if (measure.alignment == Alignment::Justified)
      line = justified(chosen.content, measure.width - measure.indent_of(chosen.lines - 1), measure.type_size,
                       end);
    ragged |= !line;
    breaks.lines[chosen.lines - 1] = line.value_or(BrokenLine{end});
    breaks.overfull |= chosen.cost >= overfull_cost;
    breaks.loose |= chosen.cost > loose_cost && measure.alignment != Alignment::Centre;
  }
  if (ragged && breaks.lines.size() <= short_paragraph_lines) {
    for (BrokenLine& line : breaks.lines) line = {line.end, std::min(line.space_factor, 1.0)};
  }
  return breaks;
}

std::size_t count_lines(std::span<const TextPiece> pieces, const Measure& measure) {
  std::size_t lines = 0;
  LineContent line;
  Points word = 0;  // Since the last place where a line may end.
  Points gap = 0;   // Before that word.
  for (const TextPiece& piece : pieces) {
    word += piece.width;
    if (piece.end == LineEnd::Never && &piece != &pieces.back()) {
      word += piece.gap;
      continue;
    }
    line = {line.natural + gap + word, line.gaps + gap};
    if (line.natural > gap + word && line.tightest(measure) > measure.width - measure.indent_of(lines)) {
      ++lines;
      line = {word};
    }
    word = 0;
    gap = piece.gap;
    if (piece.end == LineEnd::Forced || &piece == &pieces.back()) {
      ++lines;
      line = {};
      gap = 0;
    }
  }
  return lines;
}

}  // namespace caxton
