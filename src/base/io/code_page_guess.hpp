/// Tells Windows-1251, -1250 and -1252 apart by where the bytes above 127 stand in their words.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "base/source.hpp"

namespace caxton {

/// Weights of evidence, which add up over the lines of a file.
struct CodePageEvidence {
  std::size_t cyrillic = 0;  ///< Words of high bytes alone, and Russian piece letters.
  std::size_t latin = 0;     ///< Words that mix high bytes with ASCII letters.
  std::size_t central = 0;   ///< Letters that suit their place only in 1250.
  std::size_t western = 0;   ///< Letters that suit their place only in 1252.

  CodePageEvidence& operator+=(const CodePageEvidence& more);
};

[[nodiscard]] CodePageEvidence code_page_evidence(std::string_view line);

/// The runs of ASCII letters and of bytes that are letters in one of the code pages: the first from `offset`
/// on that has such a byte.
[[nodiscard]] std::optional<TextRange> next_high_word(std::string_view line, std::size_t offset);

}  // namespace caxton
