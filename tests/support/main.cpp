#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <iostream>

#include "support/folders.hpp"

int main(int argc, char** argv) {
  constexpr int skipped = 77;
  doctest::Context context(argc, argv);
  if (!std::filesystem::is_directory(caxton::test::shared_path("data"))) {
    if (argc > 1 && std::string_view(argv[1]) == "--test-suite=corpus") {
      std::cout << "skipped: there is no corpus beside the project\n";
      return skipped;
    }
    context.addFilter("test-suite-exclude", "corpus");
  }
  return context.run();
}
