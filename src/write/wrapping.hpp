/// Text as the lines and strings of YAML, PGN and EPD need it.
#pragma once

#include <string>
#include <string_view>

namespace caxton {

/// Puts `line_break` between words where a line would grow past `width` bytes. A move number stays with its
/// move, and no line but the first starts with `%` or `[`, which mean something there in PGN.
[[nodiscard]] std::string wrapped(std::string_view text, std::size_t width,
                                  std::string_view line_break = "\n");

/// With a backslash before each quote and backslash, and `\n` for each line end.
[[nodiscard]] std::string escaped_for_quotes(std::string_view text);

}  // namespace caxton
