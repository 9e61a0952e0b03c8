#include "cli/reports/report.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/strings.hpp"

namespace caxton {

Tally::Tally(const Findings& findings) {
  for (const Examined& examined : findings.documents) {
    items += examined.summaries.size();
    for (const ItemSummary& item : examined.summaries) ++verdicts[item.verdict];
    errors += examined.diagnostics.count(Severity::Error);
    warnings += examined.diagnostics.count(Severity::Warning);
    notes += examined.diagnostics.count(Severity::Note);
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

Severity failing_severity(const Arguments& arguments) {
  const Severity asked = find_keyword(severity_words, arguments.text("--fail-on")).value_or(Severity::Error);
  return arguments.has("--strict") ? std::min(asked, Severity::Warning) : asked;
}

void print_report(std::span<Examined> documents, const Arguments& arguments, Stream text_to) {
  constexpr std::size_t buffer_bytes = 1 << 16;
  for (Examined& examined : documents) examined.diagnostics.sort();
  const ReportKind kind = find_keyword(report_words, arguments.text("--report")).value_or(ReportKind::Text);
  const Stream stream = kind == ReportKind::Text ? text_to : Stream::Out;
  const Findings findings{documents, failing_severity(arguments)};
  std::string buffer;
  const ReportSink sink = [&](std::string_view piece) {
    buffer += piece;
    if (buffer.size() > buffer_bytes) print(stream, std::exchange(buffer, {}));
  };
  switch (kind) {
    case ReportKind::Text: write_text_report(findings, wants_colour(stream), sink); break;
    case ReportKind::Json: write_json_report(findings, sink); break;
    case ReportKind::Junit: write_junit_report(findings, sink); break;
    case ReportKind::Github: write_github_report(findings, sink); break;
  }
  print(stream, buffer);
}

}  // namespace caxton
