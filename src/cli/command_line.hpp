/// From the words of a call to the command that they ask for.
#pragma once

#include <span>

#include "cli/command.hpp"

namespace caxton {

struct Call {
  const Command* command = nullptr;  ///< Null if none is named.
  Arguments arguments;
  bool wants_help = false;
};

/// `words` start after the name of the program, and are not empty. Throws `FatalError`, with `call.command`
/// set if it is known.
void parse_call(std::span<const Command> commands, std::span<const std::string> words, Call& call);

}  // namespace caxton
