/// What a run found, for a person or for a program.
#pragma once

#include <span>

#include "base/enum_array.hpp"
#include "check/check_document.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace caxton {

enum class ReportKind : std::uint8_t { Text, Json, Junit, Github };
inline constexpr auto report_words = std::to_array<Keyword<ReportKind>>({{"text", ReportKind::Text},
                                                                         {"json", ReportKind::Json},
                                                                         {"junit", ReportKind::Junit},
                                                                         {"github", ReportKind::Github}});

/// The lowest severity that fails the run, by `--fail-on` and `--strict`.
[[nodiscard]] Severity failing_severity(const Arguments& arguments);

/// Prints the report that `--report` names. One for programs goes to standard output, and text to `text_to`.
void print_report(std::span<Examined> documents, const Arguments& arguments, Stream text_to);

struct Findings {
  std::span<const Examined> documents;  ///< With their diagnostics sorted.
  Severity fail_on = Severity::Error;
};

/// Takes a report piece by piece, so that a long one is never held whole.
using ReportSink = std::function<void(std::string_view)>;

void write_text_report(const Findings& findings, bool colour, const ReportSink& sink);
void write_json_report(const Findings& findings, const ReportSink& sink);
void write_junit_report(const Findings& findings, const ReportSink& sink);
void write_github_report(const Findings& findings, const ReportSink& sink);

struct Tally {
  explicit Tally(const Findings& findings);
  /// "12 items: 11 proved, 1 failed; 1 error"
  [[nodiscard]] std::string sentence() const;

  std::size_t items = 0;
  EnumArray<Verdict, std::size_t, verdict_words.size()> verdicts;
  std::size_t errors = 0;
  std::size_t warnings = 0;
  std::size_t notes = 0;
};

/// The file and line of an item.
[[nodiscard]] Place place_of(const Item& item);

}  // namespace caxton
