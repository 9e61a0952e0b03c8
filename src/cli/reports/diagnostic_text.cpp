#include "cli/reports/diagnostic_text.hpp"

#include <fmt/format.h>

#include <set>
#include "base/strings.hpp"
#include "base/unicode.hpp"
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

std::string diagnostic_text(const Diagnostic& diagnostic, bool colour) {
  const auto paint = [&](std::string_view codes, std::string_view text) {
    return colour ? fmt::format("\033[{}m{}\033[0m", codes, text) : std::string(text);
  };
  // A line end in a user's text could start a line that a CI runner takes for a command.
  const auto safe = [](std::string_view text) { return replace_all(printable(text), "\n", " "); };
  const std::string_view tone = diagnostic.severity == Severity::Error     ? "1;31"
                                : diagnostic.severity == Severity::Warning ? "1;33"
                                                                           : "1;36";
  constexpr std::string_view margin_tone = "1;34";
  const Place& place = diagnostic.place;
  const std::string number = " " + std::to_string(place.line);
  const std::string margin(number.size(), ' ');

  std::string text =
      paint(tone, fmt::format("{}[{}]", name_of(diagnostic.severity), name_of(diagnostic.code))) +
      paint("1", ": " + safe(diagnostic.message)) + "\n";
  if (!place.file.empty()) {
    text += fmt::format("{}{} {}:{}:{}", margin, paint(margin_tone, "-->"), safe(place.file), place.line,
                        place.column);
    if (!diagnostic.item.empty())
      text += fmt::format(" ({} {})", diagnostic.item_kind, safe(diagnostic.item));
    text += "\n";
  }
  if (!place.excerpt.empty()) {
    const std::size_t indent =
        terminal_width(safe(std::string_view(place.excerpt).substr(0, place.marked.begin)));
    const std::size_t width = std::max<std::size_t>(1, terminal_width(safe(place.marked.of(place.excerpt))));
    const std::string bar = paint(margin_tone, margin + " |");
    text += fmt::format("{}\n{} {}\n{} {}{}\n", bar, paint(margin_tone, number + " |"), safe(place.excerpt),
                        bar, std::string(indent, ' '), paint(tone, std::string(width, '^')));
  }
  if (!diagnostic.help.empty())
    text += fmt::format("{} help: {}\n", paint(margin_tone, margin + " ="), safe(diagnostic.help));
  return text;
}

}  // namespace caxton
