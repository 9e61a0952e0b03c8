/// Standard output and standard error, and keys from standard input.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caxton {

/// Makes the standard streams carry bytes as they are, and gives the words after the program's name in UTF-8.
[[nodiscard]] std::vector<std::string> start_console(int argc, char** argv);

enum class Stream : std::uint8_t { Out, Err };

/// Wipes any progress bar first. Throws `FatalError` if standard output cannot be written.
void print(Stream stream, std::string_view text);

/// On a terminal, unless `NO_COLOR` is set or the terminal is a dumb one.
[[nodiscard]] bool wants_colour(Stream stream);

[[nodiscard]] bool reads_terminal();
/// A terminal needs no Enter after it. None at the end of the input, and for Ctrl-C or Ctrl-D.
[[nodiscard]] std::optional<char> read_key();
/// Up to the end of the line, which the terminal lets its user edit.
[[nodiscard]] std::string read_line();

}  // namespace caxton
