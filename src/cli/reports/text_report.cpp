
#include <set>

#include "base/unicode.hpp"
#include "cli/reports/diagnostic_text.hpp"
#include "cli/reports/report.hpp"

namespace caxton {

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
