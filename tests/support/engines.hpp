/// Stand-ins for a UCI engine.
#pragma once

#include <chrono>
#include <thread>

#include "support/process.hpp"

namespace caxton::test {

/// A script that greets as an engine does, and answers `go` by running `on_go`. It leaves its process id in
/// the file `pid`. Returns its path.
inline std::string stand_in_engine(const Scratch& scratch, const std::string& on_go) {
  std::string path =
      scratch.write("engine",
                    "#!/bin/sh\nprintf %s $$ > \"${0%/*}/pid\"\nwhile read word rest; do case $word in\n"
                    "uci) echo id name Stand-in 1; echo uciok;;\nisready) echo readyok;;\ngo) " +
                        on_go + ";;\nesac; done\n");
  std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  return path;
}

/// Whether the process is gone, or only waits to be reaped. A kill takes a moment to land.
inline bool ends_soon(const std::string& pid) {
  const Scratch scratch;
  for (int tries = 0; tries < 300; ++tries) {
    const Outcome listed = run(scratch, "ps -o stat= -p " + pid);
    if (listed.status == 1 || listed.out.find('Z') != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return false;
}

}  // namespace caxton::test
