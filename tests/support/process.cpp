#include "support/process.hpp"

#include <glib.h>
#include <sys/wait.h>

#include <array>

#include "base/handle.hpp"

namespace caxton::test {

Outcome run(const Scratch& scratch, const std::string& command) {
  const std::string script = "PATH=\"$0:$PATH\"; " + command;
  const std::string programs = build_path("");
  std::array<const char*, 5> arguments{"bash", "-c", script.c_str(), programs.c_str(), nullptr};
  char* out = nullptr;
  char* err = nullptr;
  int status = 0;
  if (g_spawn_sync(scratch.path().c_str(), const_cast<char**>(arguments.data()), nullptr, G_SPAWN_SEARCH_PATH,
                   nullptr, nullptr, &out, &err, &status, nullptr) == 0) {
    throw std::runtime_error("cannot run " + command);
  }
  const Handle<char, g_free> owned_out(out);
  const Handle<char, g_free> owned_err(err);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out, err};
}

}  // namespace caxton::test
