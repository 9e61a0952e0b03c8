#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <iostream>

#include "support/folders.hpp"
#include "support/machine.hpp"
#include "support/skipping.hpp"

namespace caxton::test {
namespace {

bool has_skipped = false;

}  // namespace

void skip_because(const std::string& reason) {
  std::cout << "skipped: " << reason << "\n";
  has_skipped = true;
}

bool skips_without(const std::string& program) {
  if (machine().find_program(program)) return false;
  skip_because(program + " is not installed");
  return true;
}

}  // namespace caxton::test

int main(int argc, char** argv) {
  using namespace caxton::test;
  constexpr int skipped = 77;
  doctest::Context context(argc, argv);
  if (!std::filesystem::is_directory(shared_path("data"))) {
    if (argc > 1 && std::string_view(argv[1]) == "--test-suite=corpus")
      skip_because("there is no corpus beside the project");
    context.addFilter("test-suite-exclude", "corpus");
  }
  const int status = context.run();
  return status == 0 && has_skipped ? skipped : status;
}
