#include "text/hyphenator.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <hyphen.h>

#include <array>

#include "base/handle.hpp"
#include "base/unicode.hpp"

namespace caxton {
namespace {

constexpr std::array pattern_folders{"/usr/share/hyphen", "/usr/local/share/hyphen",
                                     "/opt/homebrew/share/hyphen"};
constexpr std::size_t shortest_divided_word = 5;
constexpr std::size_t longest_divided_word = 60;
/// The fewest letters that stay before a hyphen, and that go after it.
constexpr std::size_t least_before_hyphen = 2;
constexpr std::size_t least_after_hyphen = 3;

HyphenDict* load_patterns(const std::string& language) {
  const std::string country = language == "en" ? "US" : in_capitals(language);
  for (const char* folder : pattern_folders) {
    const std::string path = fmt::format("{}/hyph_{}_{}.dic", folder, language, country);
    if (HyphenDict* dictionary = hnj_hyphen_load(path.c_str())) return dictionary;
  }
  return nullptr;
}

/// One digit for each character: odd where a hyphen may follow it. Empty if the word cannot be written in
/// the patterns' character set.
std::string hyphen_levels(HyphenDict& dictionary, std::string word) {
  if (dictionary.utf8 == 0) {
    const Handle<gchar, g_free> converted(
        g_convert(word.c_str(), -1, dictionary.cset, "UTF-8", nullptr, nullptr, nullptr));
    if (!converted) return {};
    word = converted.get();
  }
  std::string levels(word.size() + 5, '0');
  // Patterns that respell a word at the break allocate these.
  char** respellings = nullptr;
  int* starts = nullptr;
  int* cuts = nullptr;
  hnj_hyphen_hyphenate2(&dictionary, word.c_str(), static_cast<int>(word.size()), levels.data(), nullptr,
                        &respellings, &starts, &cuts);
  for (std::size_t i = 0; respellings != nullptr && i < word.size(); ++i) {
    if (respellings[i] != nullptr) levels[i] = '0';
    std::free(respellings[i]);
  }
  std::free(respellings);
  std::free(starts);
  std::free(cuts);
  return levels;
}

}  // namespace

struct Hyphenator::Patterns {
  Handle<HyphenDict, hnj_hyphen_free> dictionary;
};

Hyphenator::Hyphenator(std::string_view language) : language_(language) {}
Hyphenator::~Hyphenator() = default;

const std::vector<std::size_t>& Hyphenator::points(std::string_view word) {
  const auto [entry, is_new] = known_.try_emplace(std::string(word));
  std::vector<std::size_t>& points = entry->second;
  if (!is_new) return points;
  const std::size_t length = count_characters(word);
  if (length < shortest_divided_word || length > longest_divided_word) return points;
  if (!patterns_) {
    patterns_ = std::make_unique<Patterns>();
    patterns_->dictionary.reset(load_patterns(language_));
  }
  if (!patterns_->dictionary) return points;

  const std::string levels = hyphen_levels(*patterns_->dictionary, in_small_letters(word));
  for (std::size_t before = least_before_hyphen; before + least_after_hyphen <= length && !levels.empty();
       ++before) {
    if (levels[before - 1] % 2 == 1) points.push_back(offset_of_character(word, before));
  }
  return points;
}

}  // namespace caxton
