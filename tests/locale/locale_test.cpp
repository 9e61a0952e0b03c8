#include "locale/locale.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "locale/theme_titles.hpp"
#include "support/about.hpp"

namespace caxton {
namespace {

std::set<std::string_view> keys_of(Language language, std::string_view section) {
  std::set<std::string_view> keys;
  for (const Locale::Entry& entry : locale_of(language).entries(section)) keys.insert(entry.key);
  return keys;
}

TEST_CASE("every language has each key that is looked up by name") {
  for (const auto& named : language_words) {
    for (const std::string_view section :
         {"writing", "moves", "input", "phrases", "diagram", "screen", "ebook"}) {
      ABOUT(std::string(named.word) + " " + std::string(section));
      CHECK((keys_of(named.value, section) == keys_of(Language::English, section)));
    }
  }
}

TEST_CASE("every language has the words of each document that Caxton writes") {
  const Sections english = texts_of(Language::English);
  for (const auto& named : language_words) {
    const Sections texts = texts_of(named.value);
    for (const std::string_view section : {"generate", "find", "tactics", "course"}) {
      ABOUT(std::string(named.word) + " " + std::string(section));
      CHECK(std::ranges::equal(texts.entries(section), english.entries(section), {}, &Sections::Entry::key,
                               &Sections::Entry::key));
    }
  }
}

TEST_CASE("every theme has a title in every language") {
  for (const Locale::Entry& theme : locale_of(Language::English).entries("themes")) {
    for (const auto& named : language_words) {
      ABOUT(std::string(named.word) + " " + std::string(theme.key));
      CHECK_FALSE(known_theme_title(split_words(theme.key).back(), named.value).value_or("").empty());
    }
  }
  CHECK((title_of_themes("pillsburysMate", Language::English) == "Pillsbury’s Mate"));
  CHECK((title_of_themes("swallowstailMate", Language::English) == "Swallow’s Tail Mate"));
  CHECK((title_of_themes("morphysMate", Language::French) == "Mat de Morphy"));
  CHECK((theme_title_in_index("pillsburys mate", Language::English) == "Pillsbury’s Mate"));
  CHECK_FALSE(theme_title_in_index("hanging piece", Language::English).has_value());
}

TEST_CASE("a locale gives its letters and quotation marks") {
  CHECK((piece_letter(Role::Knight, Language::German) == "S"));
  CHECK((piece_letter(Role::King, Language::Russian) == "Кр"));
  CHECK(piece_letter(Role::Pawn, Language::English).empty());
  CHECK((locale_of(Language::English).typed_letters.front().word == "Kt"));
  CHECK((locale_of(Language::French).quotes.open == "«\u00A0"));
  CHECK((locale_of(Language::French).quotes.close == "\u00A0»"));
}

}  // namespace
}  // namespace caxton
