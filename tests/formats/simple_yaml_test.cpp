#include "formats/yaml/syntax/short_cut.hpp"

#include <doctest/doctest.h>

#include <random>

#include "base/embedded.hpp"
#include "formats/yaml_events.hpp"
#include "support/about.hpp"
#include "support/folders.hpp"

namespace caxton::test {
namespace {

constexpr std::string_view every_simple_form = R"(# A comment
title: Mates, "old" and new  # another
list:
- 1. e4 e5
-   two: -0.5
    lines: a text that
      goes on - here
    more:
      - [a, 'it''s', "b c", {d: [e f]}, []]

      - {}
folded: >
  One
  line#1

  and: another
literal: |-
  a
    b

  # c
 # A comment
"last": 'x'
)";

/// A few signs that mean something in YAML put in, or some bytes taken out.
std::string mutated(std::string text, std::mt19937& random) {
  constexpr auto signs = std::to_array<std::string_view>(
      {" ", "  ", "\n", "\n ", "\n  ", "\n    ", ":",  ": ",   "-",   "- ", "#", " #",
       "'", "\"", "\\", ",",   "[",    "]",      "{",  "}",    ">",   "|",  "?", "&",
       "*", "!",  "~",  "%",   "a",    "é",      "\t", "null", "---", "..."});
  for (std::size_t changes = 1 + random() % 3; changes > 0 && !text.empty(); --changes) {
    const std::size_t at = random() % text.size();
    random() % 3 == 0 ? text.erase(at, 1 + random() % 12) : text.insert(at, signs[random() % signs.size()]);
  }
  return text;
}

}  // namespace

TEST_CASE(
    "the samples and the built-in files without escapes take the short cut, and read as yaml-cpp reads "
    "them") {
  std::vector<std::string> texts{std::string(every_simple_form)};
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.ends_with(".yaml") && file.text.find('\\') == std::string_view::npos)
      texts.emplace_back(file.text);
  }
  for (const auto& entry : std::filesystem::directory_iterator(project_path("exercises")))
    texts.push_back(contents_of(entry.path()));
  for (const std::string& text : texts) {
    ABOUT(text.substr(0, 80));
    CHECK(simple_events(text).value_or("not simple") == full_events(text));
  }
}

TEST_CASE("whatever the short cut accepts, it reads as yaml-cpp does") {
  std::mt19937 random(7);
  int accepted = 0;
  for (int round = 0; round < 6000; ++round) {
    const std::string text = mutated(std::string(every_simple_form), random);
    const auto events = simple_events(text);
    if (!events) continue;
    ++accepted;
    ABOUT(text);
    REQUIRE(*events == full_events(text));
  }
  CHECK(accepted > 1000);
}

}  // namespace caxton::test
