/// Liang's hyphenation patterns, looked up where they lie in their file.
///
/// The files are libhyphen's, but it builds an automaton of them first, which takes longer than all the
/// rest of a build: for German, seconds.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace caxton {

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

}  // namespace caxton
