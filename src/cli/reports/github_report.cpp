#include <fmt/core.h>

#include "base/unicode.hpp"
#include "cli/reports/report.hpp"

namespace caxton {
namespace {

std::string annotation_message(std::string_view text) {
  return replace_all(replace_all(printable(text), "%", "%25"), "\n", "%0A");
}

std::string annotation_property(std::string_view text) {
  return replace_all(replace_all(annotation_message(text), ":", "%3A"), ",", "%2C");
}

}  // namespace

void write_github_report(const Findings& findings, const ReportSink& sink) {
  for (const Examined& examined : findings.documents) {
    for (const Diagnostic& diagnostic : examined.diagnostics.all()) {
      const std::string_view file = diagnostic.place.file;
      std::string title(name_of(diagnostic.code));
      if (!diagnostic.item.empty()) title += fmt::format(" ({} {})", diagnostic.item_kind, diagnostic.item);
      sink(fmt::format("::{} file={},line={},col={},title={}::{}\n",
                       name_of(findings.strict ? Severity::Error : diagnostic.severity),
                       annotation_property(file.starts_with("./") ? file.substr(2) : file),
                       diagnostic.place.line, diagnostic.place.column, annotation_property(title),
                       annotation_message(diagnostic.message +
                                          (diagnostic.help.empty() ? "" : "\nhelp: " + diagnostic.help))));
    }
  }
  sink(Tally(findings).sentence() + "\n");
}

}  // namespace caxton
