#include "locale/locale.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/embedded.hpp"
#include "base/strings.hpp"

namespace caxton {
namespace {

/// `“…”`
QuotationPair quote_pair(std::string_view sample) {
  constexpr std::string_view ellipsis = "…";
  const std::size_t gap = sample.find(ellipsis);
  return {sample.substr(0, gap), sample.substr(gap + ellipsis.size())};
}

}  // namespace

Sections::Sections(std::string_view file) {
  std::string_view section;
  for (const std::string_view line : split(file, '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with('[')) {
      section = line.substr(1, line.size() - 2);
    } else {
      const std::size_t colon = line.find(':');
      sections_[section].push_back({line.substr(0, colon), trimmed(line.substr(colon + 1))});
    }
  }
}

Locale::Locale(std::string_view file) : Sections(file) {
  alphabet = text("writing", "alphabet") == "cyrillic" ? Alphabet::Cyrillic : Alphabet::Latin;
  quotes = quote_pair(text("writing", "quotes"));
  inner_quotes = quote_pair(text("writing", "inner-quotes"));
  wild = {text("moves", "any"), text("moves", "moves"), text("moves", "or")};
  for (const Role role : all_roles) {
    if (role == Role::Pawn) continue;
    const std::vector<std::string_view> spellings = list("moves", lower_case(name_of(role)));
    letters[role] = spellings.front();
    for (const std::string_view spelling : spellings) typed_letters.push_back({spelling, role});
  }
  std::ranges::stable_sort(typed_letters, std::greater(),
                           [](const Keyword<Role>& letter) { return letter.word.size(); });
}

std::string_view Sections::text(std::string_view section, std::string_view key) const {
  for (const Entry& entry : entries(section)) {
    if (entry.key == key) return entry.value;
  }
  throw std::out_of_range("a locale has no key " + std::string(key));
}

std::vector<std::string_view> Sections::list(std::string_view section, std::string_view key) const {
  return list_of(text(section, key));
}

Sections texts_of(Language language) {
  return Sections(
      embedded_text("locales/texts/" + std::string(keyword_for(language_words, language)) + ".txt").value());
}

std::string with_values(std::string phrase, std::initializer_list<PhraseValue> values) {
  for (const PhraseValue& value : values)
    phrase = replace_all(std::move(phrase), "{" + std::string(value.name) + "}", value.value);
  return phrase;
}

const Locale& locale_of(Language language) {
  static const std::vector<Locale> locales = [] {
    std::vector<Locale> all;
    all.reserve(language_words.size());
    for (const auto& named : language_words)
      all.emplace_back(embedded_text("locales/" + std::string(named.word) + ".txt").value());
    return all;
  }();
  return locales[static_cast<std::size_t>(language)];
}

std::vector<std::string_view> list_of(std::string_view value) {
  std::vector<std::string_view> parts = split(value, ',');
  std::ranges::transform(parts, parts.begin(), trimmed);
  return parts;
}

std::vector<std::string_view> list_in_all_languages(std::string_view section, std::string_view key) {
  std::vector<std::string_view> all;
  for (const auto& named : language_words) {
    for (const std::string_view word : locale_of(named.value).list(section, key)) all.push_back(word);
  }
  return all;
}

}  // namespace caxton
