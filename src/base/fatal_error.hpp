/// The one exception type of the program, for what ends a whole command: a wrong call, or a file or library
/// that the system does not provide. Only `cli` catches it, and the exit status is 2.
///
/// What is wrong with the input is never thrown. It is a `Fault` in a `Result`, or is added to `Diagnostics`.
#pragma once

#include <string>
#include <utility>

namespace caxton {

struct FatalError {
  std::string message;
  bool is_usage = false;  ///< The call was wrong, so the message is followed by a pointer to `--help`.
};

[[nodiscard]] inline FatalError usage_error(std::string message) { return {std::move(message), true}; }

[[nodiscard]] inline FatalError fatal_file_error(const std::string& path, const std::string& reason) {
  return {path + ": " + reason};
}

}  // namespace caxton
