// A YAML document is read and checked, without solving. Its world is empty, so it reaches no file.
#include "../support/memory_world.hpp"
#include "base/decoding.hpp"
#include "check/check_document.hpp"
#include "fuzzing.hpp"
#include "read/document_reader.hpp"

void fuzz(std::string_view bytes) {
  using namespace caxton;
  test::MemoryWorld world;
  DocumentReading reading = read_yaml_document(world, Source("fuzz.yaml", decode_text(bytes)));
  require(reading.diagnostics.has_errors() || !reading.document.blocks.empty());
  CheckedFile file{"fuzz.yaml", std::move(reading.document), std::move(reading.diagnostics)};
  check_documents(world, std::span(&file, 1), {.solve = false}, Verdict::Legal);
  for (const Diagnostic& diagnostic : file.diagnostics.all())
    require(diagnostic.place.line >= 1 && diagnostic.place.marked.end <= diagnostic.place.excerpt.size());
}
