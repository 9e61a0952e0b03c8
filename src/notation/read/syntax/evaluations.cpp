#include "notation/read/syntax/evaluations.hpp"

#include <span>

#include "base/keywords.hpp"

namespace caxton {
namespace {

constexpr auto assessment_glyphs =
    std::to_array<Keyword<int>>({{"!", 1}, {"?", 2}, {"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}});

/// Whom the first of a pair of numbers speaks of, after a move of White's.
enum class GlyphSide : std::uint8_t { Neither, Mover, Opponent };

struct NumberedSign {
  std::string_view signs;  ///< The one that is printed, then others that are typed for it.
  int usual;               ///< What a typed sign is exported as.
  int first = usual;       ///< All numbers from here to `last` are printed with this sign.
  int last = usual;
  GlyphSide side = GlyphSide::Neither;
};

constexpr auto evaluation_glyphs = std::to_array<NumberedSign>({
    {"□ ◻ ☐", 7, 7, 8},
    {"=", 10, 10, 12},
    {"∞", 13},
    {"⩲ +/= +=", 14},
    {"⩱ =/+ =+", 15},
    {"± +/- +/− +/–", 16},
    {"∓ -/+ −/+ –/+", 17},
    {"+- +− +–", 18},
    {"-+ −+ –+", 19},
    {"+- +-- +−− ++-", 20},
    {"-+ −−+ -++", 21},
    {"⨀ ⊙ ☉ ʘ", 22, 22, 23, GlyphSide::Opponent},
    {"○ ◯", 26, 24, 29, GlyphSide::Mover},
    {"⟳ ↻ ↑↑", 32, 30, 35, GlyphSide::Mover},
    {"↑", 36, 36, 39, GlyphSide::Mover},
    {"→ ->", 40, 40, 41, GlyphSide::Mover},
    {"=∞ =/∞ ∞= ∞/= ⯹ ©", 44, 44, 47, GlyphSide::Mover},
    {"⇆ ⇄ ⇋ ⇌ <=>", 132, 130, 135, GlyphSide::Mover},
    {"⨁ ⊕", 138, 136, 139, GlyphSide::Mover},
    {"N", 146},
    {"○", 238},
    {"⇔ ⟺", 239},
    {"⇗ ↗", 240},
    {"⊞", 241},
    {"⟫ ≫", 242},
    {"⟪ ≪", 243},
    {"✕", 244},
    {"⊥", 245},
});

constexpr auto prefix_glyphs = std::to_array<NumberedSign>(
    {{"∆ Δ △", 140}, {"∇ ▽", 141}, {"⌓ ≥ >=", 142}, {"≤ <=", 143}, {"=", 144}, {"RR", 145}});

std::string_view printed_sign(std::span<const NumberedSign> glyphs, int number) {
  for (const NumberedSign& glyph : glyphs) {
    if (number >= glyph.first && number <= glyph.last) return glyph.signs.substr(0, glyph.signs.find(' '));
  }
  return {};
}

struct TypedGlyph {
  const NumberedSign* glyph = nullptr;
  std::size_t size = 0;
};

/// The longest sign that the text starts with.
TypedGlyph glyph_at(std::span<const NumberedSign> glyphs, std::string_view text) {
  TypedGlyph found;
  for (const NumberedSign& glyph : glyphs) {
    if (text.empty() || glyph.signs.find(text.front()) == std::string_view::npos) continue;
    for (const std::string_view sign : split(glyph.signs, ' ')) {
      if (sign.size() > found.size && text.starts_with(sign)) found = {&glyph, sign.size()};
    }
  }
  return found;
}

bool take_side(Scanner& at) {
  const bool found = at.take_any_word({"white", "black"});
  at.take_gap();
  return found;
}

bool take_half(Scanner& at) { return at.take_any({"1/2", "½", "0.5"}); }

}  // namespace

std::string_view assessment_of_glyph(int number) { return keyword_for(assessment_glyphs, number); }

std::string_view evaluation_of_glyph(int number) { return printed_sign(evaluation_glyphs, number); }

std::string_view prefix_of_glyph(int number) { return printed_sign(prefix_glyphs, number); }

std::optional<int> glyph_of(std::string_view sign, Colour mover) {
  for (const auto& glyph : assessment_glyphs) {
    if (glyph.word == sign) return glyph.value;
  }
  const auto [glyph, size] = glyph_at(evaluation_glyphs, sign);
  if (glyph == nullptr || size != sign.size()) return std::nullopt;
  const bool of_black = glyph->side == (mover == Colour::White ? GlyphSide::Opponent : GlyphSide::Mover);
  return glyph->usual + (of_black ? 1 : 0);
}

std::optional<int> glyph_of_prefix(std::string_view sign) {
  const NumberedSign* glyph = glyph_at(prefix_glyphs, sign).glyph;
  return glyph != nullptr ? std::optional(glyph->usual) : std::nullopt;
}

bool take_evaluation(Scanner& at) {
  if (const std::size_t size = is_letter(at.peek()) ? 0 : glyph_at(evaluation_glyphs, at.rest()).size) {
    at.advance(size);
    return true;
  }
  if (!at.take_any_word({"etc", "&c"})) return false;
  at.take_full_stop();
  return true;
}

std::optional<std::string_view> take_prefix(Scanner& at) {
  const auto [glyph, size] = glyph_at(prefix_glyphs, at.rest());
  if (glyph == nullptr || (is_letter(at.peek()) && is_alphanumeric(at.peek(size)))) return std::nullopt;
  at.advance(size);
  return prefix_of_glyph(glyph->usual);
}

std::optional<std::string_view> take_result(Scanner& at) {
  if (at.take('*')) return "*";
  return at.attempt([&]() -> std::optional<std::string_view> {
    const bool drawn = take_half(at);
    const char first = at.peek();
    if (!drawn && !at.take('1') && !at.take('0')) return std::nullopt;
    const bool whole = at.attempt([&] {
      at.take_gap();
      if (!at.take_dash() && !at.take(':')) return false;
      at.take_gap();
      return drawn ? take_half(at) : at.take(first == '1' ? '0' : '1');
    });
    if ((!whole && !drawn) || !at.at_word_end()) return std::nullopt;
    return drawn ? "1/2-1/2" : first == '1' ? "1-0" : "0-1";
  });
}

bool take_game_end(Scanner& at) {
  return at.attempt([&] {
    if (at.take_word("and")) at.take_gap();
    take_side(at);
    return at.take_any_word({"resigns", "resigned", "drawn game", "drawn", "draw agreed", "draw", "stalemate",
                             "perpetual check", "lost on time"});
  });
}

}  // namespace caxton
