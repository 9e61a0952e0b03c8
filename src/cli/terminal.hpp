/// Standard output and standard error.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "base/diagnostic.hpp"
#include "base/io/files.hpp"
#include "cli/command.hpp"

namespace caxton {

enum class Stream : std::uint8_t { Out, Err };

/// Throws `FatalError` if standard output cannot be written; `main` reports that, with status 2.
void print(Stream stream, std::string_view text);

[[nodiscard]] bool is_terminal(Stream stream);
/// On a terminal, unless `NO_COLOR` is set or the terminal is a dumb one.
[[nodiscard]] bool wants_colour(Stream stream);

/// Prints them in file order to standard error, each with its source line. The status is the one that
/// they call for.
ExitStatus print_diagnostics(Diagnostics diagnostics);
[[nodiscard]] ExitStatus status_of(const Diagnostics& diagnostics, Severity fail_on = Severity::Error);

}  // namespace caxton
