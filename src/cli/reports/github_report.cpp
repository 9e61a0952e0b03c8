#include <fmt/format.h>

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

std::string_view annotation_level(Severity severity, Severity fail_on) {
  return severity >= fail_on ? "error" : severity == Severity::Warning ? "warning" : "notice";
}

}  // namespace

void write_github_report(const ReportInput& input, const ReportSink& sink) {
  for (const CheckedFile& file : input.documents) {
    for (const Diagnostic& diagnostic : file.diagnostics.all()) {
      const Place& place = diagnostic.place;
      const std::string path = place.file.starts_with("./") ? place.file.substr(2) : place.file;
      std::string title(name_of(diagnostic.code));
      if (!diagnostic.item.empty()) title += fmt::format(" ({} {})", diagnostic.item_kind, diagnostic.item);
      // GitHub shows ten annotations, and logs only the message of the rest, so that has the place too.
      const std::string message = fmt::format("{}:{}: {}{}", path, place.line, diagnostic.message,
                                              diagnostic.help.empty() ? "" : "\nhelp: " + diagnostic.help);
      sink(fmt::format("::{} file={},line={},col={},title={}::{}\n",
                       annotation_level(diagnostic.severity, input.fail_on), annotation_property(path),
                       place.line, place.column, annotation_property(title), annotation_message(message)));
    }
  }
  sink(Tally(input).sentence() + "\n");
}

}  // namespace caxton
