#include "check/prose/cues.hpp"

#include <unordered_map>

#include "base/embedded.hpp"

namespace caxton {
namespace {

constexpr auto cue_words = std::to_array<Keyword<Cue>>({
    {"white", Cue::White},
    {"black", Cue::Black},
    {"man", Cue::Man},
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

using CueTables = std::array<CueTable, language_words.size()>;

CueTables read_cue_tables() {
  CueTables tables;
  CueTable* table = tables.data();
  for (const std::string_view line : split(embedded_text("templates/phrases/cues.txt").value(), '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with('[')) {
      table = &tables[static_cast<std::size_t>(find_keyword(language_words, line.substr(1, 2)).value())];
      continue;
    }
    const std::size_t colon = line.find(':');
    const Cue cue = find_keyword(cue_words, line.substr(0, colon)).value();
    for (std::string_view phrase : split(line.substr(colon + 1), ',')) {
      phrase = trimmed(phrase);
      if (phrase.ends_with('*')) {
        table->stems.emplace_back(phrase.substr(0, phrase.size() - 1), cue);
      } else {
        table->phrases[phrase].add({cue});
      }
    }
  }
  return tables;
}

}  // namespace

Cues cues_of(std::span<const std::string> words, Language language) {
  constexpr std::size_t longest_phrase = 3;
  static const CueTables tables = read_cue_tables();
  const CueTable& table = tables[static_cast<std::size_t>(language)];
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
