#include "cli/terminal.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "cli/reports/diagnostic_text.hpp"

namespace caxton {

void print(Stream stream, std::string_view text) {
  std::FILE* file = stream == Stream::Out ? stdout : stderr;
  const bool written = text.empty() || (std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                                        std::fflush(file) == 0);
  if (!written && stream == Stream::Out)
    throw fatal_file_error("standard output", std::generic_category().message(errno));
}

bool is_terminal(Stream stream) {
  return ::isatty(stream == Stream::Out ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

bool wants_colour(Stream stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_terminal(stream) && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

ExitStatus status_of(const Diagnostics& diagnostics, Severity fail_on) {
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    if (diagnostic.code == Code::File && diagnostic.severity == Severity::Error) return ExitStatus::BadCall;
  }
  return diagnostics.reaches(fail_on) ? ExitStatus::BadInput : ExitStatus::Success;
}

ExitStatus print_diagnostics(Diagnostics diagnostics) {
  diagnostics.sort();
  print(Stream::Err, diagnostics_text(diagnostics, wants_colour(Stream::Err)));
  return status_of(diagnostics);
}

}  // namespace caxton
