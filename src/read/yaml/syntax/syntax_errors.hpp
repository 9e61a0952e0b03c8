/// Turns the YAML parser's errors, and the limits on a file's size, into messages that someone who knows no
/// YAML can act on.
#pragma once

#include <optional>

#include "base/diagnostic.hpp"

namespace caxton {

[[nodiscard]] Fault too_deep(std::size_t offset);
[[nodiscard]] Fault too_many_nodes(std::size_t offset);
[[nodiscard]] Fault too_many_entries(std::size_t offset);
[[nodiscard]] Fault too_many_faults(std::size_t offset);

/// A fault that must be found before yaml-cpp runs: a control character, which it takes for the end of the
/// file, or too much between brackets, all of which it holds in memory before it reports the first node.
[[nodiscard]] std::optional<Fault> check_before_parsing(std::string_view text);

/// `parser_message` is the parser's own message about `offset`. The fault's place is in `text`, the whole
/// file.
[[nodiscard]] Fault explain_yaml_error(std::string_view text, std::size_t offset,
                                       std::string_view parser_message);

/// The help that says to quote `value`, with the quoted form to copy.
[[nodiscard]] std::string quoting_help(std::string_view value);

/// Just past the quote that closes the one at `offset`, if there is one.
[[nodiscard]] std::optional<std::size_t> end_of_quoted(std::string_view text, std::size_t offset);

}  // namespace caxton
