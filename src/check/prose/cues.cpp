#include "check/prose/cues.hpp"

#include <unordered_map>

#include "locale/locale.hpp"

namespace caxton {
namespace {

constexpr auto cue_words = std::to_array<Keyword<Cue>>({
    {"white", Cue::White},
    {"black", Cue::Black},
    {"man", Cue::Piece},
    {"article", Cue::Article},
    {"after-object", Cue::AfterObject},
    {"infinitive", Cue::Infinitive},
    {"play", Cue::Play},
    {"means", Cue::Means},
    {"if", Cue::If},
    {"instead", Cue::Instead},
    {"replaced", Cue::Replaced},
    {"not", Cue::Not},
    {"or", Cue::Or},
    {"and", Cue::And},
    {"then", Cue::Then},
    {"follow", Cue::Follow},
    {"reply", Cue::Reply},
    {"threat", Cue::Threat},
    {"parried", Cue::Parried},
    {"prevent", Cue::Prevent},
    {"unsure", Cue::Unsure},
    {"now", Cue::Now},
    {"game", Cue::Game},
    {"line", Cue::Line},
    {"played", Cue::Played},
    {"move", Cue::Move},
    {"counted", Cue::Counted},
});

struct CueTable {
  std::unordered_map<std::string_view, Cues> phrases;
  std::vector<std::pair<std::string_view, Cue>> stems;
};

CueTable read_cue_table(Language language) {
  CueTable table;
  for (const auto& [name, phrases] : locale_of(language).entries("cues")) {
    const Cue cue = find_keyword(cue_words, name).value();
    for (const std::string_view phrase : list_of(phrases)) {
      if (phrase.ends_with('*')) {
        table.stems.emplace_back(phrase.substr(0, phrase.size() - 1), cue);
      } else {
        table.phrases[phrase].add({cue});
      }
    }
  }
  return table;
}

const CueTable& cue_table_of(Language language) {
  static const auto tables = [] {
    EnumArray<Language, CueTable, language_words.size()> all;
    for (const auto& named : language_words) all[named.value] = read_cue_table(named.value);
    return all;
  }();
  return tables[language];
}

}  // namespace

Cues cues_of(std::span<const std::string> words, Language language) {
  constexpr std::size_t longest_phrase = 3;
  const CueTable& table = cue_table_of(language);
  Cues cues;
  for (std::size_t count = 1; count <= std::min(longest_phrase, words.size()); ++count) {
    const auto found = table.phrases.find(join(words.last(count), " "));
    if (found != table.phrases.end()) cues.add(found->second);
  }
  for (const auto& [stem, cue] : table.stems) {
    if (words.back().starts_with(stem)) cues.add({cue});
  }
  return cues;
}

}  // namespace caxton
