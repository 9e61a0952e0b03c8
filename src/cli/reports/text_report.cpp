#include <fmt/core.h>

#include <set>

#include "base/unicode.hpp"
#include "cli/reports/diagnostic_text.hpp"
#include "cli/reports/report.hpp"

namespace caxton {

Tally::Tally(const Findings& findings) {
  for (const Examined& examined : findings.documents) {
    items += examined.summaries.size();
    for (const ItemSummary& item : examined.summaries) ++verdicts[item.verdict];
    errors += examined.diagnostics.count(Severity::Error);
    warnings += examined.diagnostics.count(Severity::Warning);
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
  return counted(items, "item") + (counts.empty() ? "" : ": ") + join(counts, ", ") +
         (faults.empty() ? "" : "; ") + join(faults, ", ");
}

Place place_of(const Item& item) {
  if (item.span.source == nullptr) return {};
  return {item.span.source->name(), item.span.source->line_at(item.span.range.begin)};
}

void write_text_report(const Findings& findings, bool colour, const ReportSink& sink) {
  std::set<std::string> engines;
  for (const Examined& examined : findings.documents) {
    for (const Diagnostic& diagnostic : examined.diagnostics.all())
      sink(diagnostic_text(diagnostic, colour) + "\n");
    for (const ItemSummary& item : examined.summaries) {
      if (!item.engine.empty()) engines.insert(item.engine);
    }
  }
  if (findings.documents.size() > 1) sink(counted(findings.documents.size(), "file") + ", ");
  sink(Tally(findings).sentence());
  for (const std::string& engine : engines) sink(" (with " + printable(engine) + ")");
  sink("\n");
}

}  // namespace caxton
