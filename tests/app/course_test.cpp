#include "app/course.hpp"

#include <doctest/doctest.h>

#include "support/about.hpp"
#include "support/documents.hpp"
#include "support/memory_world.hpp"

namespace caxton::test {
namespace {

TEST_CASE("the course has a year of sound exercises, and its lessons are true, in every language") {
  for (const auto& named : language_words) {
    ABOUT(std::string(named.word));
    MemoryWorld world;
    const CheckedFile file = checked_yaml(beginners_course(world, named.value));
    CHECK(faults_of(file.diagnostics).empty());
    CHECK(std::ranges::count(file.document.items, ItemKind::Exercise, &Item::kind) == 32 * 12 + 6 * 18);
    CHECK(file.document.language == named.value);
  }
}

}  // namespace
}  // namespace caxton::test
