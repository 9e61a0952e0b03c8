#include "text/pattern_table.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/strings.hpp"

namespace caxton {
namespace {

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

}  // namespace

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

}  // namespace caxton
