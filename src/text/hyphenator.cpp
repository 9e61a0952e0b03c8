#include "text/hyphenator.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <array>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>
#include "base/handle.hpp"
#include "base/io/files.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace caxton {
namespace {

class PatternTable {
 public:
  enum class Matching : std::uint8_t {
    All,      ///< As in TeX.
    Longest,  ///< As in libhyphen: at each letter only the longest start of any pattern counts.
  };

  /// One pattern a line, such as `.ad4der`; other lines are passed over. The text must outlive the table.
  explicit PatternTable(std::string_view text = {}, Matching matching = Matching::All);

  /// The offsets inside `word` at which the patterns allow a break.
  [[nodiscard]] std::vector<std::size_t> breaks(std::string_view word) const;

 private:
  struct Slot {
    std::uint32_t hash = 0;  ///< Of the pattern's letters.
    std::uint32_t end = 0;   ///< Of its line; 0 in an empty slot, and `only_a_start` for part of a pattern.
  };
  static constexpr std::uint32_t only_a_start = UINT32_MAX;

  void insert(Slot entry);
  /// Raises `levels` by the pattern of these letters. False if none starts with them, as far as is known.
  bool apply(std::string_view letters, std::uint32_t hash, char* levels) const;

  std::string_view text_;
  Matching matching_;
  std::vector<Slot> slots_;
};

constexpr std::uint32_t empty_pattern_hash = 2166136261U;

/// One step of FNV-1a.
constexpr std::uint32_t hashed_with(std::uint32_t hash, char letter) {
  return (hash ^ static_cast<std::uint8_t>(letter)) * 16777619U;
}

bool pattern_spells(std::string_view pattern, std::string_view letters) {
  std::size_t next = 0;
  for (const char sign : pattern) {
    if (!is_digit(sign) && (next == letters.size() || letters[next++] != sign)) return false;
  }
  return next == letters.size();
}

PatternTable::PatternTable(std::string_view text, Matching matching) : text_(text), matching_(matching) {
  const auto is_entry = [&](char sign) { return matching == Matching::All ? sign == '\n' : !is_digit(sign); };
  const auto entries = static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_entry));
  slots_.resize(std::bit_ceil(entries + (matching == Matching::All ? entries / 4 : 0) + 2));
  // Comments and settings hold signs that no word has, so they do no harm.
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    std::uint32_t hash = empty_pattern_hash;
    for (end = begin; end < text.size() && text[end] != '\n' && text[end] != '\r'; ++end) {
      const bool letter = !is_digit(text[end]);
      if (matching == Matching::Longest && letter && hash != empty_pattern_hash) insert({hash, only_a_start});
      // Letters and digits alternate at random, so a choice of values is much quicker than a branch.
      const std::array<std::uint32_t, 2> hashes{hash, hashed_with(hash, text[end])};
      hash = hashes[letter ? 1 : 0];
    }
    if (hash != empty_pattern_hash) insert({hash, static_cast<std::uint32_t>(end)});
  }
}

void PatternTable::insert(Slot entry) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = entry.hash & mask;
  for (; slots_[slot].end != 0; slot = (slot + 1) & mask) {
    if (slots_[slot].hash != entry.hash || matching_ == Matching::All) continue;
    if (entry.end == only_a_start) return;
    break;  // Of two patterns with the same letters, libhyphen keeps the later.
  }
  slots_[slot] = entry;
}

bool PatternTable::apply(std::string_view letters, std::uint32_t hash, char* levels) const {
  const std::size_t mask = slots_.size() - 1;
  bool known = false;
  for (std::size_t slot = hash & mask; slots_[slot].end != 0; slot = (slot + 1) & mask) {
    if (slots_[slot].hash != hash) continue;
    known = true;
    if (slots_[slot].end == only_a_start) continue;
    std::string_view pattern = text_.substr(0, slots_[slot].end);
    pattern.remove_prefix(pattern.rfind('\n') + 1);
    if (!pattern_spells(pattern, letters)) continue;
    std::size_t at = 0;
    for (const char sign : pattern) {
      if (is_digit(sign))
        levels[at] = std::max(levels[at], sign);
      else
        ++at;
    }
  }
  return known;
}

std::vector<std::size_t> PatternTable::breaks(std::string_view word) const {
  const std::string dotted = "." + std::string(word) + ".";
  std::string levels(dotted.size() + 1, '0');  // Before each byte.
  std::vector<bool> settled(dotted.size());    // A longer match ends at this byte.
  for (std::size_t first = 0; first < dotted.size(); ++first) {
    std::uint32_t hash = empty_pattern_hash;
    for (std::size_t last = first; last < dotted.size(); ++last) {
      hash = hashed_with(hash, dotted[last]);
      if (settled[last]) continue;
      const bool known =
          apply(std::string_view(dotted).substr(first, last - first + 1), hash, &levels[first]);
      settled[last] = known && matching_ == Matching::Longest;
    }
  }
  std::vector<std::size_t> offsets;
  for (std::size_t offset = 1; offset < word.size(); ++offset) {
    if (levels[offset + 1] % 2 == 1) offsets.push_back(offset);
  }
  return offsets;
}

constexpr std::array pattern_folders{"/usr/share/hyphen", "/usr/local/share/hyphen",
                                     "/opt/homebrew/share/hyphen"};
constexpr std::size_t largest_pattern_file = std::size_t{16} << 20;
constexpr std::size_t longest_divided_word = 60;
/// The fewest letters before a hyphen and after it, and at either end of a part of a compound.
constexpr std::size_t least_before_hyphen = 2;
constexpr std::size_t least_after_hyphen = 3;
constexpr std::size_t least_in_compound = 2;

/// Empty if it is not installed.
std::string pattern_file(const std::string& language) {
  for (const char* folder : pattern_folders) {
    if (auto file = read_file(fmt::format("{}/hyph_{}.dic", folder, language), largest_pattern_file))
      return std::move(*file);
  }
  return {};
}

}  // namespace

/// A file names its character set on its first line. Patterns before a line `NEXTLEVEL` find the parts of
/// compound words, and the others divide each part.
class Hyphenator::Patterns {
 public:
  explicit Patterns(const std::string& language)
      : file_(pattern_file(language)), character_set_(trimmed(file_.substr(0, file_.find('\n')))) {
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

Hyphenator::Hyphenator(std::string_view language) : language_(language) {}
Hyphenator::~Hyphenator() = default;

const std::vector<std::size_t>& Hyphenator::points(std::string_view word) {
  const auto [entry, is_new] = known_.try_emplace(std::string(word));
  std::vector<std::size_t>& points = entry->second;
  if (!is_new) return points;
  const std::size_t length = count_characters(word);
  if (length < least_before_hyphen + least_after_hyphen || length > longest_divided_word) return points;
  if (!patterns_) patterns_ = std::make_unique<Patterns>(language_);
  for (const std::size_t before : patterns_->breaks(in_small_letters(word))) {
    if (before >= least_before_hyphen && before + least_after_hyphen <= length)
      points.push_back(offset_of_character(word, before));
  }
  return points;
}

}  // namespace caxton
