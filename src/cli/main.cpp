#include <cstdio>
#include <exception>

#include "cli/program.hpp"
#include "host/machine.hpp"
#include "host/terminal.hpp"

int main(int argc, char** argv) {
  using namespace caxton;
  try {
    remove_drafts_on_signal();
    Machine machine(usual_cache_folder());
    return static_cast<int>(run_program(machine, start_console(argc, argv)));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
  } catch (...) {
    std::fputs("error: an unexpected failure\n", stderr);
  }
  return static_cast<int>(ExitStatus::BadCall);
}
