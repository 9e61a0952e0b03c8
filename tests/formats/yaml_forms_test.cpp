#include <doctest/doctest.h>

#include "read/yaml/syntax/tree.hpp"
#include "support/documents.hpp"

namespace caxton::test {

TEST_CASE("a question mark is text inside brackets") {
  const Source source(
      "test.yaml",
      "? key\n: &a [Why?, Pourquoi ?, ?, e4?! f6??, {a?: b ? c}, \"q?\\u00C0\", 'r?']\nother: *a\n");
  Diagnostics diagnostics;
  const YamlNode tree = parse_yaml(source, diagnostics).value_or(YamlNode{});
  REQUIRE(faults_of(diagnostics) == "");
  std::string texts;
  for (const YamlNode& node : tree.find("key")->value.elements)
    texts +=
        (node.entries.empty() ? node.text.value : node.entries[0].name + node.entries[0].value.text.value) +
        "|";
  CHECK(texts == "Why?|Pourquoi ?|?|e4?! f6??|a?b ? c|q?À|r?|");
  CHECK(faults_of(checked_yaml("exercises: [{caption: É? Où ?, moves: e4? e5?! Ke3}]").diagnostics) ==
        "illegal-move 1:48");
}

TEST_CASE("a number or a sign is no item") {
  for (const std::string text : {"1", "1.", "3.5", "12...", "1-0", "'*'"})
    CHECK(faults_of(checked_yaml("exercises:\n  - " + text).diagnostics).starts_with("bad-value 2:"));
  CHECK(faults_of(checked_yaml("exercises:\n  - 1. e4").diagnostics) == "");
}

TEST_CASE("places in a very long line have their columns and excerpts") {
  std::string text = "first\n";
  for (int count = 0; count < 3000; ++count) text += "é♞x";
  const Source source("long", text);
  for (const std::size_t triples : {0, 30, 170, 171, 2999}) {
    const Place place = source.place({6 + 6 * triples, 8 + 6 * triples});
    CHECK(place.column == 3 * triples + 1);
    CHECK(place.marked.of(place.excerpt) == "é");
    if (triples > 0) CHECK(place.excerpt.starts_with("…xé♞x"));
  }
}

TEST_CASE("an unknown reference gets the nearest of thousands of ids") {
  std::string yaml = "intro: '{ref pinn-2998} {ref bin-2997} {ref pin-2996x}'\nexercises:\n";
  for (int number = 0; number < 3000; ++number)
    yaml += "  - {id: pin-" + std::to_string(number) + ", moves: e4}\n";
  const CheckedFile result = checked_yaml(yaml);
  std::string helps;
  for (const Diagnostic& diagnostic : result.diagnostics.all())
    helps += diagnostic.severity == Severity::Error ? diagnostic.help : "";
  CHECK(helps == R"(did you mean "pin-2998"?did you mean "pin-2997"?did you mean "pin-2996"?)");
}

}  // namespace caxton::test
