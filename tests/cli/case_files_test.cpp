// Each input in tests/cases against the file beside it. tests/cases/README.md has the format.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstdlib>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "base/strings.hpp"
#include "support/process.hpp"
#include "support/skipping.hpp"

namespace caxton::test {
namespace {

using CasePath = std::filesystem::path;

/// The lines of an expected file that are its author's, down to the first empty one.
struct CaseHead {
  std::string text;
  std::string why;
  std::string build_flags;
  std::vector<std::string> more_commands;
  std::vector<std::string> formats;
  std::vector<std::regex> engines_choices;
};

CasePath expected_file_of(CasePath input) { return input.replace_extension(".expected"); }

CaseHead head_of_case(const CasePath& expected) {
  CaseHead head;
  const std::string text = std::filesystem::exists(expected) ? contents_of(expected) : "why:\n";
  for (const std::string_view line : split(text, '\n')) {
    if (line.empty()) break;
    const std::size_t colon = std::min(line.find(':'), line.size() - 1);
    const std::string_view key = line.substr(0, colon);
    const std::string value(trimmed(line.substr(colon + 1)));
    if (key == "why") {
      head.why = value;
    } else if (key == "flags") {
      head.build_flags = value;
    } else if (key == "also") {
      head.more_commands.push_back(value);
    } else if (key == "format") {
      head.formats.push_back(value);
    } else if (key == "mask") {
      head.engines_choices.emplace_back(value);
    } else {
      FAIL(expected.string() << " has a line at its head that is not known: " << line);
    }
    head.text += std::string(line) + "\n";
  }
  return head;
}

/// Without what another version of the engine would say otherwise, and without the depths of searches.
std::string steady_report(std::string report) {
  static const std::vector<std::pair<std::regex, std::string>> masks{
      {std::regex(R"( \(with Stockfish[^)\n]*\))"), " (with the engine)"},
      {std::regex(R"(after \d+\.[^:,\n]* the engine gives (White|Black) [-+]\d+\.\d)"),
       "<the engine's view>"},
      {std::regex(R"(the engine finds a mate in \d+ for \w+, with [^:,\n]*)"), "<the engine's view>"},
      {std::regex(R"(\d+ plies deep)"), "<N> plies deep"},
  };
  for (const auto& [pattern, mask] : masks) report = std::regex_replace(report, pattern, mask);
  return report;
}

/// The body of a web page or a chapter, a block to a line, without its drawings and scripts.
std::string plain_markup(std::string markup) {
  // The quote that ends an address stays.
  for (const auto& [open, close] : {std::pair{"<?xml", "?>"},
                                    {"<head>", "</head>"},
                                    {"<svg", "</svg>"},
                                    {"<script", "</script>"},
                                    {"base64,", "\""}}) {
    for (std::size_t at = 0; (at = markup.find(open, at)) != std::string::npos;)
      markup.erase(at, markup.find(close, at) - at + (*close == '"' ? 0 : std::strlen(close)));
  }
  std::string text;
  for (const std::string_view line : split(markup, '\n')) {
    if (!trimmed(line).empty()) text.append(line).append("\n");
  }
  return text;
}

/// Runs Caxton on a copy of one input, so that no path of this machine is printed.
class CaseRun {
 public:
  CaseRun(const CasePath& input, const Scratch& cache)
      : file_(input.filename()), settings_("export CAXTON_SYZYGY= CAXTON_CACHE='" + cache.path() + "'; ") {
    scratch_.write(file_, contents_of(input));
  }

  [[nodiscard]] std::string transcript(const CaseHead& head) const {
    std::string text = file_.ends_with(".run") ? session() : document(head);
    for (const std::regex& choice : head.engines_choices)
      text = std::regex_replace(text, choice, "<the engine's choice>");
    return head.text + text;
  }

 private:
  /// Each line is a shell command. One that is indented goes on from the line before.
  [[nodiscard]] std::string session() const {
    std::vector<std::string> commands;
    for (const std::string& line : lines_of(scratch_.path(file_))) {
      if (line.starts_with("  ")) {
        commands.back().append("\n").append(line, 2);
      } else {
        commands.push_back(line);
      }
    }
    std::string text;
    for (const std::string& command : commands) {
      const Outcome outcome = run(scratch_, settings_ + "set -o pipefail; " + command);
      text +=
          section(command.substr(0, command.find('\n')), outcome, steady_report(outcome.out + outcome.err));
    }
    return text;
  }

  [[nodiscard]] std::string in_format(const std::string& format, const std::string& build) const {
    static const std::map<std::string, std::string> readers{
        {"html", "--format html -o other/ >/dev/null 2>&1 && cat other/*.html"},
        {"epub",
         "--format epub -o other/ >/dev/null 2>&1 && for book in other/*.epub; do unzip -p $book "
         "'*/title.xhtml' '*/chapter-*' 2>/dev/null; done; true"},
        {"tags",
         "-o other/ >/dev/null 2>&1 && for file in other/*.pdf; do pdfinfo -struct-text $file; done"}};
    const Outcome read =
        run(scratch_, fmt::format("{}caxton {} '{}' {}", settings_, build, file_, readers.at(format)));
    return section(format, read, plain_markup(read.out));
  }

  [[nodiscard]] std::string document(const CaseHead& head) const {
    const Outcome checked = caxton("check");
    const std::string report = steady_report(checked.out + checked.err);
    std::string text = section("check", checked, report) + "\n== items\n" + items();
    const std::string build(trimmed("build " + head.build_flags));
    const Outcome built = caxton(build + " -o pages/");
    // Most often `build` repeats the report of `check`.
    text += section(build, built, replace_all(steady_report(built.out + built.err), report, "")) + pages();
    for (const std::string& command : head.more_commands) {
      const Outcome outcome = caxton(command);
      text += section(command, outcome, steady_report(outcome.out + outcome.err));
    }
    for (const std::string& format : head.formats) text += in_format(format, build);
    return text;
  }

  [[nodiscard]] Outcome caxton(const std::string& command) const {
    return run(scratch_, settings_ + "caxton " + command + " '" + file_ + "'");
  }

  static std::string section(const std::string& command, const Outcome& outcome, const std::string& text) {
    return "\n== " + command + ": exit " + std::to_string(outcome.status) + "\n" + text;
  }

  /// What the text report leaves out: each item's verdict, goal, position and first moves.
  [[nodiscard]] std::string items() const {
    std::string text;
    const auto report = nlohmann::json::parse(caxton("check --report json").out);
    for (const nlohmann::json& item : report.at("items")) {
      std::vector<std::string> fields;
      for (const char* name : {"id", "verdict", "goal", "fen"}) {
        if (item.contains(name) && item[name].is_string()) fields.push_back(item[name]);
      }
      const auto keys = item.value("keys", std::set<std::string>());
      if (!keys.empty()) fields.push_back(join(std::vector(keys.begin(), keys.end()), " "));
      text += join(fields, " | ") + "\n";
    }
    return text;
  }

  [[nodiscard]] std::string pages() const {
    if (!scratch_.has("pages")) return {};
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(scratch_.path("pages")))
      names.insert(entry.path().filename());
    std::string text;
    for (const std::string& name : names) {
      const Outcome read = run(scratch_, "pdftotext -raw 'pages/" + name + "' -");
      REQUIRE_MESSAGE(read.status == 0, read.err);
      int number = 0;
      for (const std::string_view page : split(read.out, '\f')) {
        ++number;
        if (!page.empty())
          text +=
              "\n== " + name + ", page " + std::to_string(number) + "\n" + std::string(trimmed(page)) + "\n";
      }
    }
    return text;
  }

  Scratch scratch_;
  std::string file_;
  std::string settings_;
};

std::set<CasePath> case_inputs() {
  std::set<CasePath> inputs;
  std::set<CasePath> expected;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(project_path("tests/cases"))) {
    if (!entry.is_regular_file() || entry.path().filename() == "README.md") continue;
    (entry.path().extension() == ".expected" ? expected : inputs).insert(entry.path());
  }
  std::set<CasePath> wanted;
  for (const CasePath& input : inputs) {
    if (!wanted.insert(expected_file_of(input)).second)
      FAIL("another input has the name of " << input.string());
  }
  for (const CasePath& file : expected) {
    if (!wanted.contains(file)) FAIL(file.string() << " has no input");
  }
  return inputs;
}

void check_case_file(const CasePath& input, const Scratch& cache) {
  const CasePath expected = expected_file_of(input);
  const CaseHead head = head_of_case(expected);
  const std::string actual = CaseRun(input, cache).transcript(head);
  if (std::getenv("CAXTON_UPDATE_CASES") != nullptr) std::ofstream(expected, std::ios::binary) << actual;
  const Scratch scratch;
  scratch.write("actual", actual);
  const Outcome compared = run(scratch, "diff --text -u '" + expected.string() + "' actual");
  CHECK_MESSAGE(compared.status == 0, compared.out, compared.err, "If this is right, run scripts/cases.");
  CHECK_MESSAGE(!head.why.empty(), expected.string(), " needs a sentence after `why:`");
}

}  // namespace

TEST_CASE("each case gives its expected report and pages" * doctest::test_suite("cases")) {
  // The body runs again for each subcase. They share the endgame tables, and no result of an earlier build.
  static const Scratch cache;
  if (skips_without("stockfish") || skips_without("pdftotext")) return;
  static const std::set<CasePath> inputs = case_inputs();
  REQUIRE(!inputs.empty());
  for (const CasePath& input : inputs) {
    const std::string name = input.parent_path().filename() / input.stem();
    SUBCASE(name.c_str()) { check_case_file(input, cache); }
  }
}

}  // namespace caxton::test
