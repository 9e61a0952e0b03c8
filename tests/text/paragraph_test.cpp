#include "text/paragraph.hpp"

#include <doctest/doctest.h>

#include <random>
#include <regex>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "support/machine.hpp"

using namespace caxton;

namespace {

struct TypeCase {
  FontSet fonts{test::machine(), "Noto Sans Symbols 2"};
  TextStyle style{&fonts.typeface("TeX Gyre Schola"), 10};
};

std::vector<const GlyphRun*> glyph_runs_of(const std::vector<DisplayItem>& items) {
  std::vector<const GlyphRun*> runs;
  for (const DisplayItem& item : items) {
    if (const auto* run = std::get_if<GlyphRun>(&item)) runs.push_back(run);
    if (const auto* group = std::get_if<Group>(&item)) runs = glyph_runs_of(*group->items);
  }
  return runs;
}

/// With | between the lines.
std::string text_of_lines(const std::vector<TextLine>& lines) {
  std::string text;
  for (const TextLine& line : lines) {
    if (!text.empty()) text += '|';
    for (const GlyphRun* run : glyph_runs_of(line.items)) text += run->text;
  }
  return text;
}

}  // namespace

TEST_CASE("justified lines reach the margin, and lose no word") {
  constexpr Points most_hanging = 3;
  const std::vector<std::string> words{"a",  "the",  "Queen",     "sacrifice", "overwhelming",
                                       "of", "wins", "difficult", "to"};
  TypeCase type;
  Hyphenator english(test::machine(), "en_US");
  std::mt19937 random(7);
  for (int round = 0; round < 200; ++round) {
    std::string text = "It";
    for (auto count = random() % 60; count > 0; --count) text += " " + words[random() % words.size()];
    const Points width = 70 + static_cast<Points>(random() % 250);
    const auto lines = Paragraph({{text, type.style}}).set({width, 10, Alignment::Justified}, &english);
    CHECK(replace_all(replace_all(text_of_lines(lines), "-|", ""), "|", " ") == text);
    for (const TextLine& line : lines) {
      CHECK(line.right <= width + most_hanging);
      if (&line != &lines.back()) CHECK(line.right >= width - 0.1);
    }
    CHECK(!std::regex_search(text_of_lines(lines), std::regex(R"(-\|[a-z]+$|(-\|[^|]*){3})")));
  }
}

TEST_CASE("lines end only where they may") {
  TypeCase type;
  Hyphenator english(test::machine(), "en_US");
  const auto broken = [&](RichText text, Points width) {
    return text_of_lines(Paragraph(std::move(text)).set({width, 10}, &english));
  };
  const auto plain = [&](const char* text) { return StyledText{text, type.style}; };
  CHECK(broken({plain("so then "), {"12 Kt–B3 mate", type.style, true}, plain(".")}, 80) ==
        "so then|12 Kt–B3 mate.");
  CHECK(broken({{"12 Kt–B3 dis. ch", type.style, true}}, 30) == "12 Kt–B3 dis. ch");
  CHECK(broken({plain("see QKt-Kt5")}, 50) == "see|QKt-Kt5");
  CHECK(broken({plain("the counter-attack")}, 62) == "the counter-|attack");
  CHECK(broken({plain("so wins!?+-")}, 44) == "so|wins!?+-");
  CHECK(broken({plain("an overwhelming")}, 48) == "an over-|whelming");
  CHECK(broken({plain("on page\u00A012")}, 40) == "on|page 12");
  CHECK(broken({plain("one\u2028two")}, 200) == "one|two");
  CHECK(broken({plain("0000000000")}, 30) == "00000|00000");
}

TEST_CASE("words are divided by their language's patterns") {
  const std::vector<std::array<const char*, 2>> rows{
      {"en_US", "com-bi-na-tion"}, {"de_DE", "Kö-nigs-flü-gel"}, {"de_DE", "farb-ver-lauf"},
      {"es_ES", "ca-ba-llo"},      {"fr_FR", "ou-ver-ture"},     {"it_IT", "ca-vallo"},
      {"nl_NL", "aan-val-len"},    {"pt_PT", "ta-bu-leiro"},     {"ru_RU", "ко-ро-лева"},
      {"xx", "combination"}};
  for (const auto& [language, divided] : rows) {
    Hyphenator hyphenator(test::machine(), language);
    std::string word = replace_all(divided, "-", "");
    const std::vector<std::size_t> points = hyphenator.points(word);
    for (std::size_t index = 0; index < points.size(); ++index) word.insert(points[index] + index, "-");
    CHECK(word == divided);
  }
}

TEST_CASE("each character comes from the right font") {
  const std::vector<std::array<const char*, 2>> rows{{"Réti", "schola"},
                                                     {"Таль", "OldStandard"},
                                                     {"σκάκι", "OldStandard"},
                                                     {"♘", "Symbols2"},
                                                     {"♟", "Symbols2"}};
  TypeCase type;
  for (const auto& [word, file] : rows) {
    for (const ShapedGlyph& glyph : type.style.face->shape(word, false).glyphs)
      CHECK(glyph.font->file->path.find(file) != std::string::npos);
  }
  CHECK(type.fonts.missing().empty());
  CHECK(type.style.face->shape("\U0010FFF0", false).glyphs.at(0).id == 0);
  CHECK(type.fonts.missing() == std::set<char32_t>{U'\U0010FFF0'});
  CHECK(find_font_file(test::machine(), "No Such Face").error().code == Code::MissingGlyph);
}

TEST_CASE("other scripts have their own order and their own line breaks") {
  TypeCase type;
  const auto set = [&](const char* text, Points width) {
    return Paragraph({{text, type.style}}).set({width, 10});
  };
  // Runs are listed from left to right.
  CHECK(text_of_lines(set("one אב גד two", 200)) == "one גד אב two");
  const auto hebrew = set("אב one two גד.", 200);
  CHECK(text_of_lines(hebrew) == "גד. one two אב");
  CHECK(hebrew.at(0).right == doctest::Approx(200));
  CHECK(text_of_lines(set("หมากรุกสากล", 45)).ends_with("|สากล"));
}

TEST_CASE("names sort without regard to case and accents") {
  CHECK(sorting_form("Réti") < sorting_form("rubinstein"));
  CHECK(sorting_form("Back-rank") == sorting_form("back rank"));
}
