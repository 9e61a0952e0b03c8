/// Runs the built program, or any other, as a user would.
#pragma once

#include "support/folders.hpp"

namespace caxton::test {

struct Outcome {
  int status = 0;  ///< 128 and more for a signal.
  std::string out;
  std::string err;
};

/// Runs a shell command in the scratch folder, with the built `caxton` first on the PATH.
Outcome run(const Scratch& scratch, const std::string& command);

}  // namespace caxton::test
