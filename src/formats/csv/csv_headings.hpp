/// What the heading of a CSV column stands for.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace caxton {

struct Heading {
  /// In falling order of certainty.
  enum class Match : std::uint8_t { Exact, Misspelt, Synonym, Unused, Unknown };

  std::string key;  ///< An item key, "rating", or "mate in" for a column of numbers.
  Match match = Match::Unknown;
};

[[nodiscard]] Heading read_heading(std::string_view text);
/// Whether moves under this heading are not the solution: "Played", "Last move".
[[nodiscard]] bool heads_other_moves(std::string_view text);

}  // namespace caxton
