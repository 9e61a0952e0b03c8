#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"
#include "cli/quizzes.hpp"
#include "support/about.hpp"

namespace caxton::test {
namespace {

/// One short word in Windows-1251 gets the note `encoding`.
const std::string noted_quiz = "- moves: e4\n  caption: \xCC\xE0\xF2\n";
const std::string warned_quiz = "- moves: e4+\n";

}  // namespace

TEST_CASE("a note fails a run only when asked to") {
  const Scratch scratch;
  scratch.write("a.yaml", noted_quiz);
  for (const std::string command : {"check", "build", "figures", "export"}) {
    ABOUT(command);
    CHECK(run(scratch, "caxton " + command + " a.yaml --strict").status == 0);
    CHECK(run(scratch, "caxton " + command + " a.yaml --fail-on note").status == 1);
    CHECK(run(scratch, "caxton " + command + " a.yaml --fail-on note --strict").status == 1);
  }
  const std::string report = output_of(scratch, "caxton check a.yaml");
  CHECK(report.starts_with("note[encoding]: "));
  CHECK(report.ends_with("1 item: 1 legal; 1 note\n"));
}

TEST_CASE("the JSON report keeps notes apart from diagnostics") {
  const Scratch scratch;
  scratch.write("a.yaml", noted_quiz + warned_quiz);
  const auto report = nlohmann::json::parse(output_of(scratch, "caxton check a.yaml --report json"));
  REQUIRE(report["diagnostics"].size() == 1);
  CHECK(report["diagnostics"][0]["severity"] == "warning");
  REQUIRE(report["notes"].size() == 1);
  CHECK(report["notes"][0]["severity"] == "note");
  CHECK(report["notes"][0]["code"] == "encoding");
  CHECK(report["notes"][0]["line"] == 2);
  CHECK(report["notes"][0]["column"] == 12);
}

TEST_CASE("a JUnit case fails as the run does, and its class name has no dot") {
  const Scratch scratch;
  scratch.write("week.1/a.yaml", noted_quiz + warned_quiz);
  const auto value_of = [&](const std::string& severity, const std::string& xpath) {
    return output_of(scratch, "{ caxton check ./week.1/a.yaml --report junit --fail-on " + severity +
                                  " || :; } | xmllint --xpath '" + xpath + "' -");
  };
  CHECK(value_of("error", "count(//failure)") == "0\n");
  CHECK(value_of("error", "count(//system-out)") == "2\n");
  CHECK(value_of("warning", "count(//failure)") == "1\n");
  CHECK(value_of("note", "count(//failure)") == "2\n");
  CHECK(value_of("error", "string(//testcase/@classname)") == "week_1/a_yaml\n");
}

TEST_CASE("codes keep the names that reports give them") {
  std::vector<std::string> names;
  for (const Code code :
       {Code::WrongTheme, Code::WrongText, Code::DoubtfulMove, Code::Leak, Code::SamePosition,
        Code::Unverified, Code::Encoding, Code::MissingGlyph, Code::File})
    names.emplace_back(name_of(code));
  CHECK(join(names, " ") ==
        "wrong-theme wrong-text doubtful-move leak same-position unverified encoding missing-glyph file");
}

}  // namespace caxton::test
