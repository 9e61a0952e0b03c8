/// Turns the YAML parser's errors into messages that someone who knows no YAML can act on.
#pragma once

#include <optional>

#include "base/diagnostic.hpp"

namespace caxton {

/// `parser_message` is the parser's own message about `offset`. The fault's place is in `text`, the whole
/// file.
[[nodiscard]] Fault explain_yaml_error(std::string_view text, std::size_t offset,
                                       std::string_view parser_message);

/// The help that says to quote `value`, with the quoted form to copy.
[[nodiscard]] std::string quoting_help(std::string_view value);

/// Just past the quote that closes the one at `offset`, if there is one.
[[nodiscard]] std::optional<std::size_t> end_of_quoted(std::string_view text, std::size_t offset);

}  // namespace caxton
