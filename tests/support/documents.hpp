/// Reads and checks YAML that stands in a test.
#pragma once

#include "check/check_document.hpp"
#include "read/document_reader.hpp"
#include "support/machine.hpp"

namespace caxton::test {

inline CheckedFile checked_yaml(DocumentReading reading, const CheckOptions& options = {.engine = "none"}) {
  CheckedFile result{"test.yaml", std::move(reading.document), std::move(reading.diagnostics)};
  check_documents(machine(), std::span(&result, 1), options, Verdict::Supported);
  result.diagnostics.sort();
  return result;
}

inline CheckedFile checked_yaml(const std::string& yaml, const CheckOptions& options = {.engine = "none"}) {
  return checked_yaml(read_text_document(machine(), Source("test.yaml", yaml)), options);
}

/// Each as "code line:column", with `?` after the code of a warning and `~` after that of a note.
inline std::string faults_of(const Diagnostics& diagnostics) {
  std::vector<std::string> faults;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    faults.push_back(std::string(name_of(diagnostic.code)) +
                     (diagnostic.severity == Severity::Note      ? "~ "
                      : diagnostic.severity == Severity::Warning ? "? "
                                                                 : " ") +
                     std::to_string(diagnostic.place.line) + ":" + std::to_string(diagnostic.place.column) +
                     (diagnostic.help.empty() ? " with no way out" : ""));
  }
  return join(faults, ", ");
}

/// A document, and the `faults_of` it.
using FaultRows = std::vector<std::pair<std::string, std::string>>;

}  // namespace caxton::test
