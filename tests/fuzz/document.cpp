// A YAML document is read and checked, without solving. Its folder does not exist, so it reaches no file.
#include "check/check_document.hpp"
#include "formats/document_reader.hpp"
#include "fuzzing.hpp"

void fuzz(std::string_view bytes) {
  using namespace caxton;
  DocumentReading reading = read_yaml_document(Source("no-such-folder/fuzz.yaml", decode_text(bytes)));
  require(reading.diagnostics.has_errors() || !reading.document.blocks.empty());
  CheckedFile file{"fuzz.yaml", std::move(reading.document), std::move(reading.diagnostics)};
  check_documents(std::span(&file, 1), {.solve = false}, Verdict::Legal);
  for (const Diagnostic& diagnostic : file.diagnostics.all())
    require(diagnostic.place.line >= 1 && diagnostic.place.marked.end <= diagnostic.place.excerpt.size());
}
