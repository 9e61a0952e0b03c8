/// The words of a mark or a crop, and the squares that they name.
#pragma once

#include <span>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "chess/square.hpp"

namespace caxton {

struct MarkWord {
  std::string_view text;  ///< Without its quotes.
  TextRange where;
  bool quoted = false;
};

/// Split at white space, but not inside straight or curly quotes.
Result<std::vector<MarkWord>, Fault> mark_words(std::string_view text);

/// Algebraic, or descriptive from White's side. A word may hold several: "e2-e4", "e2e4", "d4,e4".
Result<std::vector<Square>, Fault> squares_named(std::span<const MarkWord> words);

/// "e", "K", "QKt": from 0 for the a-file.
[[nodiscard]] std::optional<int> file_named(std::string_view name);

}  // namespace caxton
