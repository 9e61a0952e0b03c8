// A YAML document is read, or refused with a diagnostic. Its folder does not exist, so it reaches no file.
#include "formats/document_reader.hpp"
#include "fuzzing.hpp"

void fuzz(std::string_view bytes) {
  using namespace caxton;
  const DocumentReading reading = read_yaml_document(Source("no-such-folder/fuzz.yaml", decode_text(bytes)));
  require(reading.diagnostics.has_errors() || !reading.document.blocks.empty());
  for (const Diagnostic& diagnostic : reading.diagnostics.all())
    require(diagnostic.place.line >= 1 && diagnostic.place.marked.end <= diagnostic.place.excerpt.size());
}
