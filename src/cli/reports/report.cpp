#include "cli/reports/report.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "cli/reports/diagnostic_text.hpp"

namespace caxton {
namespace {

ExitStatus status_of(const Diagnostics& diagnostics, Severity fail_on) {
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    if (diagnostic.code == Code::File && diagnostic.severity == Severity::Error) return ExitStatus::BadCall;
  }
  return diagnostics.reaches(fail_on) ? ExitStatus::BadInput : ExitStatus::Success;
}

}  // namespace

Tally::Tally(const ReportInput& input) {
  for (const CheckedFile& file : input.documents) {
    items += file.summaries.size();
    for (const ItemSummary& item : file.summaries) ++verdicts[item.verdict];
    errors += file.diagnostics.count(Severity::Error);
    warnings += file.diagnostics.count(Severity::Warning);
    notes += file.diagnostics.count(Severity::Note);
  }
}

std::string Tally::sentence() const {
  std::vector<std::string> counts;
  for (const auto& [word, verdict] : verdict_words) {
    if (verdicts[verdict] > 0) counts.push_back(fmt::format("{} {}", verdicts[verdict], word));
  }
  std::vector<std::string> faults;
  if (errors > 0) faults.push_back(counted(errors, "error"));
  if (warnings > 0) faults.push_back(counted(warnings, "warning"));
  if (notes > 0) faults.push_back(counted(notes, "note"));
  return counted(items, "item") + (counts.empty() ? "" : ": ") + join(counts, ", ") +
         (faults.empty() ? "" : "; ") + join(faults, ", ");
}

Place place_of(const Item& item) {
  if (item.span.source == nullptr) return {};
  return {item.span.source->name(), item.span.source->line_at(item.span.range.begin)};
}

ExitStatus print_diagnostics(Diagnostics diagnostics, Severity fail_on) {
  diagnostics.sort();
  for (const Diagnostic& diagnostic : diagnostics.all())
    print(Stream::Err, diagnostic_text(diagnostic, wants_colour(Stream::Err)) + "\n");
  return status_of(diagnostics, fail_on);
}

ExitStatus print_error(std::string_view message, std::string_view help) {
  print(Stream::Err, printable(fmt::format("error: {}\n{}", message,
                                           help.empty() ? "" : fmt::format("help: {}\n", help))));
  return ExitStatus::BadInput;
}

FaultListener fault_printer(ExitStatus& status) {
  return [&status](Diagnostics faults) { status = std::max(status, print_diagnostics(std::move(faults))); };
}

ExitStatus print_report(std::span<CheckedFile> documents, const ReportOptions& options, Stream text_to) {
  constexpr std::size_t buffer_bytes = 1 << 16;
  ExitStatus status = ExitStatus::Success;
  for (CheckedFile& file : documents) {
    file.diagnostics.sort();
    status = std::max(status, status_of(file.diagnostics, options.fail_on));
  }
  const ReportKind kind = options.kind;
  const Stream stream = kind == ReportKind::Text ? text_to : Stream::Out;
  const ReportInput input{documents, options.fail_on};
  std::string buffer;
  const ReportSink sink = [&](std::string_view piece) {
    buffer += piece;
    if (buffer.size() > buffer_bytes) print(stream, std::exchange(buffer, {}));
  };
  switch (kind) {
    case ReportKind::Text: write_text_report(input, wants_colour(stream), sink); break;
    case ReportKind::Json: write_json_report(input, sink); break;
    case ReportKind::Junit: write_junit_report(input, sink); break;
    case ReportKind::Github: write_github_report(input, sink); break;
  }
  print(stream, buffer);
  return status;
}

}  // namespace caxton
