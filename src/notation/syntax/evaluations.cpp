#include "notation/syntax/evaluations.hpp"

#include "base/keywords.hpp"

namespace caxton {
namespace {

constexpr auto assessment_glyphs =
    std::to_array<Keyword<int>>({{"!", 1}, {"?", 2}, {"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}});

/// A sign stands before any that it starts with, and the first for a number is the one that is printed.
constexpr auto evaluation_glyphs = std::to_array<Keyword<int>>({
    {"□", 7},    {"∞", 13},   {"⩲", 14},   {"⩱", 15},  {"±", 16},  {"∓", 17},   {"+-", 18},
    {"-+", 19},  {"+/=", 14}, {"=/+", 15}, {"+=", 14}, {"=+", 15}, {"+/-", 16}, {"-/+", 17},
    {"+/−", 16}, {"−/+", 17}, {"+−", 18},  {"−+", 19}, {"+–", 18}, {"–+", 19},  {"=", 10},
});

bool take_side(Scanner& at) {
  const bool found = at.take_any_word({"white", "black"});
  at.take_gap();
  return found;
}

bool take_half(Scanner& at) { return at.take_any({"1/2", "½", "0.5"}); }

}  // namespace

std::string_view assessment_of_glyph(int number) { return keyword_for(assessment_glyphs, number); }

std::string_view evaluation_of_glyph(int number) { return keyword_for(evaluation_glyphs, number); }

std::optional<int> glyph_of(std::string_view sign) {
  for (const auto& glyph : assessment_glyphs) {
    if (glyph.word == sign) return glyph.value;
  }
  for (const auto& glyph : evaluation_glyphs) {
    if (glyph.word == sign) return glyph.value;
  }
  return std::nullopt;
}

bool take_evaluation(Scanner& at) {
  for (const auto& glyph : evaluation_glyphs) {
    if (at.take(glyph.word)) return true;
  }
  if (at.take_any_word({"etc", "&c"})) {
    at.take_full_stop();
    return true;
  }
  return at.attempt([&] {
    if (at.take_word("and") || at.take('&')) at.take_gap();
    take_side(at);
    return at.take_any_word({"wins easily", "wins", "winning", "draws"});
  });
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
