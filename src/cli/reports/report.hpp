/// What a run found, for a person or for a program.
#pragma once

#include <span>

#include "base/enum_array.hpp"
#include "check/check_document.hpp"
#include "cli/program.hpp"
#include "host/terminal.hpp"

namespace caxton {

enum class ReportKind : std::uint8_t { Text, Json, Junit, Github };
inline constexpr auto report_words = std::to_array<Keyword<ReportKind>>({{"text", ReportKind::Text},
                                                                         {"json", ReportKind::Json},
                                                                         {"junit", ReportKind::Junit},
                                                                         {"github", ReportKind::Github}});

struct ReportOptions {
  ReportKind kind = ReportKind::Text;
  Severity fail_on = Severity::Error;

  /// Where a command says what it wrote, since a report for programs has standard output to itself.
  [[nodiscard]] Stream message_stream() const { return kind == ReportKind::Text ? Stream::Out : Stream::Err; }
};

/// A report for programs goes to standard output, and text to `text_to`. These give the status that is called
/// for.
ExitStatus print_report(std::span<CheckedFile> documents, const ReportOptions& options, Stream text_to);
/// In file order to standard error, each with its source line.
ExitStatus print_diagnostics(Diagnostics diagnostics, Severity fail_on = Severity::Error);
/// For a fault that has no place in a file.
ExitStatus print_error(std::string_view message, std::string_view help = {});
/// Prints faults as they come, and raises `status` to theirs.
[[nodiscard]] FaultListener fault_printer(ExitStatus& status);

struct ReportInput {
  std::span<const CheckedFile> documents;  ///< With their diagnostics sorted.
  Severity fail_on = Severity::Error;
};

/// Takes a report piece by piece, so that a long one is never held whole.
using ReportSink = std::function<void(std::string_view)>;

void write_text_report(const ReportInput& input, bool colour, const ReportSink& sink);
void write_json_report(const ReportInput& input, const ReportSink& sink);
void write_junit_report(const ReportInput& input, const ReportSink& sink);
void write_github_report(const ReportInput& input, const ReportSink& sink);

struct Tally {
  explicit Tally(const ReportInput& input);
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
