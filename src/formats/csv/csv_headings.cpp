#include "formats/csv/csv_headings.hpp"

#include <algorithm>

#include "base/suggestions.hpp"
#include "base/unicode.hpp"
#include "formats/records/record_reader.hpp"
#include "formats/yaml/item_keys.hpp"
#include "locale/locale.hpp"

namespace caxton {
namespace {

/// For each key its other headings, in `theme_form`.
constexpr auto heading_synonyms = std::to_array<Keyword<std::string_view>>({
    {"id", "puzzleid"},
    {"fen", "fenstring fencode startfen"},
    {"solution",
     "bestmove bestmoves bm key keymove correctmove rightmove winningmove solutionmoves bestline "
     "mainline pv"},
    {"goal", "objective"},
    {"mate in", "matein dm"},
    {"caption", "comment question prompt description"},
    {"to-move", "sidetomove toplay"},
    {"themes", "theme motif"},
    {"rating", "rating"},
});

/// The columns of the Lichess database that say nothing about an exercise.
constexpr std::string_view unused_lichess_headings =
    "ratingdeviation popularity nbplays gameurl openingtags openingfamily openingvariation dailydate";
/// Words in their own right, though each is one letter from a key.
constexpr std::string_view unrelated_headings =
    "side site line mark player move point frame piece hits hit tile plate years ids idx uid pid no ten men "
    "pen";

bool is_among(std::string_view words, std::string_view word) {
  return std::ranges::count(split_words(words), word) > 0;
}

std::string misspelt_key(const std::string& form) {
  if (is_among(unrelated_headings, form)) return {};
  std::vector<std::string> keys{"rating"};
  for (const ItemKey& key : item_keys()) {
    if (is_record_key(key.about.name) && key.about.name != "id") keys.emplace_back(key.about.name);
  }
  std::string key = nearest_word(form, keys).value_or(edit_distance(form, "bestmove") == 1 ? "bestmove" : "");
  // "Location" and "Option" are two letters from "caption".
  constexpr std::size_t long_word = 8;
  if (key.empty() || edit_distance(form, theme_form(key)) > (key.size() < long_word ? 1 : 2)) return {};
  return key == "bestmove" ? "solution" : key;
}

}  // namespace

Heading read_heading(std::string_view text) {
  text = trimmed(text.substr(text.starts_with('#') ? 1 : 0));
  // "Solution (SAN)", "Goal:"
  text = trimmed(text.substr(0, text.find_first_of("(:*", 1)));
  if (std::string key = keyword_form(text); is_record_key(key))
    return {std::move(key), Heading::Match::Exact};
  const std::string form = theme_form(in_small_letters(text));
  for (const auto& [key, synonyms] : heading_synonyms) {
    if (is_among(synonyms, form))
      return {std::string(key), key == form ? Heading::Match::Exact : Heading::Match::Synonym};
  }
  for (const std::string_view key : {"fen", "solution"}) {
    if (std::ranges::count(list_in_all_languages("input", key), form) > 0)
      return {std::string(key), Heading::Match::Synonym};
  }
  if (is_among(unused_lichess_headings, form)) return {"", Heading::Match::Unused};
  std::string key = misspelt_key(form);
  const auto match = key.empty() ? Heading::Match::Unknown : Heading::Match::Misspelt;
  return {std::move(key), match};
}

bool heads_other_moves(std::string_view text) {
  const std::string form = lower_case(text);
  return std::ranges::any_of(
      split_words(
          "played last prev wrong bad blunder mistake error avoid try game pupil student opponent square"),
      [&](std::string_view word) { return form.find(word) != std::string::npos; });
}

}  // namespace caxton
