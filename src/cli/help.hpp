/// The text of `--help`.
#pragma once

#include <span>

#include "cli/command.hpp"

namespace caxton {

inline constexpr std::string_view program_summary =
    "checks chess exercises, and sets them as worksheets, books and figures";
inline constexpr std::string_view exit_statuses =
    "0 no errors; 1 the input has errors, or what --fail-on names; 2 a wrong call, or a file that cannot be "
    "read or written.";

[[nodiscard]] std::string program_help(std::span<const Command> commands);
[[nodiscard]] std::string command_help(const Command& command);

/// "caxton build FILE... [OPTIONS]"
[[nodiscard]] std::string usage_of(const Command& command);
/// "-o, --output PATH"
[[nodiscard]] std::string label_of(const Parameter& parameter);
/// Its help, with its choices.
[[nodiscard]] std::string description_of(const Parameter& parameter);

}  // namespace caxton
