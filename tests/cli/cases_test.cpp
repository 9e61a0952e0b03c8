#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/strings.hpp"
#include "support/process.hpp"

namespace caxton {
namespace {

using nlohmann::json;

void check_case_items(const json& expected, const json& items) {
  if (expected.contains("verdicts")) {
    REQUIRE(items.size() == expected["verdicts"].size());
    for (std::size_t index = 0; index < items.size(); ++index) {
      CHECK(expected["verdicts"][index].get<std::string>().find(items[index]["verdict"]) !=
            std::string::npos);
    }
  }
  for (std::size_t index = 0; index < expected.value("fens", json::array()).size(); ++index) {
    CHECK(items.at(index)["fen"].get<std::string>().starts_with(expected["fens"][index].get<std::string>()));
  }
  if (expected.contains("keys"))
    CHECK(items.at(0)["keys"].get<std::set<std::string>>() == expected["keys"].get<std::set<std::string>>());
}

void check_case_diagnostics(const json& expected, const json& diagnostics) {
  if (expected.value("clean", false)) CHECK(diagnostics.empty());
  for (const json& code : expected["codes"]) {
    const auto found = std::find_if(diagnostics.begin(), diagnostics.end(),
                                    [&](const json& d) { return d["code"] == code; });
    REQUIRE(found != diagnostics.end());
    if (expected.contains("line") && code == expected["codes"][0])
      CHECK((*found)["line"] == expected["line"]);
  }
}

}  // namespace

TEST_CASE("each of the corpus's small cases gives its expected result" * doctest::test_suite("corpus")) {
  const test::Scratch scratch;
  for (const std::string& line : test::lines_of(test::shared_path("cases/expected.jsonl"))) {
    const json expected = json::parse(line);
    const std::string file = expected["file"];
    SUBCASE(file.c_str()) {
      const test::Outcome outcome = test::run(
          scratch, "caxton check --no-cache --report json '" + test::shared_path("cases/" + file) + "'");
      INFO(outcome.out);
      CHECK(outcome.status == expected["exit"]);
      const json report = json::parse(outcome.out);
      check_case_items(expected, report["items"]);
      check_case_diagnostics(expected, report["diagnostics"]);
    }
  }
}

}  // namespace caxton
