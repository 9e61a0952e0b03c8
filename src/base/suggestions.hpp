/// What a mistyped word was meant to be.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace caxton {

/// The candidate that `word` is most likely a typo for, if any is close.
[[nodiscard]] std::optional<std::string> nearest_word(std::string_view word,
                                                      std::span<const std::string> candidates);
/// Damerau-Levenshtein distance (optimal string alignment): the insertions, deletions, changes and swaps of
/// neighbours that turn one text into the other.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

/// The help `did you mean "word"?`, or `otherwise` if no candidate is close.
[[nodiscard]] std::string did_you_mean(std::string_view word, std::span<const std::string> candidates,
                                       std::string otherwise);

}  // namespace caxton
