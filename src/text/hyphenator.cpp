#include "text/hyphenator.hpp"

#include <glib.h>

#include "base/handle.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "text/pattern_table.hpp"

namespace caxton {
namespace {

constexpr std::size_t longest_divided_word = 60;
/// The fewest letters before a hyphen and after it, and at either end of a part of a compound.
constexpr std::size_t least_before_hyphen = 2;
constexpr std::size_t least_after_hyphen = 3;
constexpr std::size_t least_in_compound = 2;

}  // namespace

/// A file names its character set on its first line. Patterns before a line `NEXTLEVEL` find the parts of
/// compound words, and the others divide each part.
class Hyphenator::Patterns {
 public:
  explicit Patterns(std::string file)
      : file_(std::move(file)), character_set_(trimmed(file_.substr(0, file_.find('\n')))) {
    const std::size_t second = file_.find("\nNEXTLEVEL");
    const std::string_view text = file_;
    if (second == std::string::npos) {
      syllables_ = PatternTable(text);
      return;
    }
    // Such a file was made for libhyphen, and relies on its way of matching.
    compounds_ = PatternTable(text.substr(0, second), PatternTable::Matching::Longest);
    syllables_ = PatternTable(text.substr(second), PatternTable::Matching::Longest);
  }

  /// In characters.
  [[nodiscard]] std::vector<std::size_t> breaks(const std::string& word) const {
    std::vector<std::size_t> offsets;
    if (character_set_ == "UTF-8") {
      add_breaks(word, 0, offsets);
      for (std::size_t& offset : offsets) offset = count_characters(std::string_view(word).substr(0, offset));
    } else if (!file_.empty()) {
      const Handle<gchar, g_free> converted(
          g_convert(word.c_str(), -1, character_set_.c_str(), "UTF-8", nullptr, nullptr, nullptr));
      if (converted) add_breaks(converted.get(), 0, offsets);
    }
    return offsets;
  }

 private:
  /// `part` starts at `start` in its word.
  void add_breaks(std::string_view part, std::size_t start, std::vector<std::size_t>& offsets) const {
    std::size_t done = 0;
    for (const std::size_t joint : compounds_.breaks(part)) {
      add_breaks(part.substr(done, joint - done), start + done, offsets);
      offsets.push_back(start + joint);
      done = joint;
    }
    if (done > 0) return add_breaks(part.substr(done), start + done, offsets);
    for (const std::size_t offset : syllables_.breaks(part)) {
      if (offset >= least_in_compound && offset + least_in_compound <= part.size())
        offsets.push_back(start + offset);
    }
  }

  std::string file_;
  std::string character_set_;
  PatternTable compounds_;
  PatternTable syllables_;
};

Hyphenator::Hyphenator(World& world, std::string_view language) : world_(world), language_(language) {}
Hyphenator::~Hyphenator() = default;

const std::vector<std::size_t>& Hyphenator::points(std::string_view word) {
  const auto [entry, is_new] = known_.try_emplace(std::string(word));
  std::vector<std::size_t>& points = entry->second;
  if (!is_new) return points;
  const std::size_t length = count_characters(word);
  if (length < least_before_hyphen + least_after_hyphen || length > longest_divided_word) return points;
  if (!patterns_) patterns_ = std::make_unique<Patterns>(world_.hyphenation_patterns(language_));
  for (const std::size_t before : patterns_->breaks(in_small_letters(word))) {
    if (before >= least_before_hyphen && before + least_after_hyphen <= length)
      points.push_back(offset_of_character(word, before));
  }
  return points;
}

}  // namespace caxton
