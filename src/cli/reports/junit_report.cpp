#include <fmt/format.h>

#include <map>

#include "base/unicode.hpp"
#include "cli/reports/diagnostic_text.hpp"
#include "cli/reports/report.hpp"

namespace caxton {
namespace {

struct TestCase {
  std::string name;
  Place place;
  std::vector<const Diagnostic*> diagnostics;
  std::optional<Verdict> verdict;
};

/// One for each item, and one for the file if anything else in it is wrong.
std::vector<TestCase> test_cases(const CheckedFile& file) {
  std::vector<TestCase> cases;
  std::map<std::string_view, std::size_t> by_id;
  for (std::size_t index = 0; index < file.summaries.size(); ++index) {
    const Item& item = file.document.items[index];
    by_id[item.id] = cases.size();
    cases.push_back({fmt::format("{} {}", name_of(item.kind()), item.id),
                     place_of(item),
                     {},
                     file.summaries[index].verdict});
  }
  TestCase rest{"document", {file.name}};
  for (const Diagnostic& diagnostic : file.diagnostics.all()) {
    const auto found = by_id.find(diagnostic.item);
    (found == by_id.end() ? rest : cases[found->second]).diagnostics.push_back(&diagnostic);
  }
  if (!rest.diagnostics.empty()) cases.push_back(std::move(rest));
  return cases;
}

/// Jenkins takes all before the last dot for a package, so the name of the file has none.
std::string class_name(const std::string& file) {
  return xml_escaped(replace_all(file.starts_with("./") ? file.substr(2) : file, ".", "_"));
}

/// What a test case holds: a failure, or what else there is to say.
struct CaseBody {
  std::string xml;
  bool failed = false;
  bool skipped = false;
};

CaseBody body_of(const TestCase& test, Severity fail_on) {
  std::string details;
  const Diagnostic* cause = nullptr;
  for (const Diagnostic* diagnostic : test.diagnostics) {
    details += diagnostic_text(*diagnostic, false);
    if (cause == nullptr && diagnostic->severity >= fail_on) cause = diagnostic;
  }
  if (cause != nullptr || test.verdict == Verdict::Failed) {
    return {fmt::format(R"(<failure type="{}" message="{}">{}</failure>)",
                        cause != nullptr ? name_of(cause->code) : "failed",
                        xml_escaped(cause != nullptr ? cause->message : "see the errors of the document"),
                        xml_escaped(details)),
            true};
  }
  const std::string notes = details.empty() ? "" : "<system-out>" + xml_escaped(details) + "</system-out>";
  if (test.verdict == Verdict::Unverified) return {R"(<skipped message="unverified"/>)" + notes, false, true};
  if (test.verdict == Verdict::Unchecked) return {R"(<skipped message="unchecked"/>)" + notes, false, true};
  return {notes};
}

}  // namespace

void write_junit_report(const ReportInput& input, const ReportSink& sink) {
  std::string suites;
  std::size_t all_tests = 0;
  std::size_t all_failures = 0;
  for (const CheckedFile& file : input.documents) {
    const std::vector<TestCase> cases = test_cases(file);
    const std::string name = xml_escaped(file.name);
    std::string xml;
    std::size_t failures = 0;
    std::size_t skipped = 0;
    for (const TestCase& test : cases) {
      const CaseBody body = body_of(test, input.fail_on);
      failures += body.failed ? 1 : 0;
      skipped += body.skipped ? 1 : 0;
      xml += fmt::format(R"(    <testcase classname="{}" name="{}" file="{}" line="{}">{}</testcase>)",
                         class_name(file.name), xml_escaped(test.name), xml_escaped(test.place.file),
                         test.place.line, body.xml) +
             "\n";
    }
    suites += fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\">\n{}  "
        "</testsuite>\n",
        name, cases.size(), failures, skipped, xml);
    all_tests += cases.size();
    all_failures += failures;
  }
  sink(
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"caxton\" tests=\"{}\" "
                  "failures=\"{}\" errors=\"0\">\n",
                  all_tests, all_failures));
  sink(suites);
  sink("</testsuites>\n");
}

}  // namespace caxton
