/// The tag pairs of PGN: `[Event "Casual game"]`.
#pragma once

#include <optional>
#include <string_view>

namespace caxton {

/// Both are views into the text that the tag was taken from.
struct PgnTag {
  std::string_view name;
  std::string_view value;  ///< Without its quotes, and with its escapes.
};

/// Whether the text starts with a bracket, a name and a quote.
[[nodiscard]] bool starts_tag(std::string_view text);
/// Takes a tag from the front of `text`. Quotes may be curly, and one inside the value need not be escaped.
[[nodiscard]] std::optional<PgnTag> take_tag(std::string_view& text);

}  // namespace caxton
