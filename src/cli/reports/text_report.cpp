
#include <set>

#include "base/unicode.hpp"
#include "cli/reports/diagnostic_text.hpp"
#include "cli/reports/report.hpp"

namespace caxton {

void write_text_report(const ReportInput& input, bool colour, const ReportSink& sink) {
  std::set<std::string> engines;
  for (const CheckedFile& file : input.documents) {
    for (const Diagnostic& diagnostic : file.diagnostics.all())
      sink(diagnostic_text(diagnostic, colour) + "\n");
    for (const ItemSummary& item : file.summaries) {
      if (!item.engine.empty()) engines.insert(item.engine);
    }
  }
  if (input.documents.size() > 1) sink(counted(input.documents.size(), "file") + ", ");
  sink(Tally(input).sentence());
  for (const std::string& engine : engines) sink(" (with " + printable(engine) + ")");
  sink("\n");
}

}  // namespace caxton
