#include "cli/commands/commands.hpp"
#include "cli/outputs.hpp"
#include "formats/yaml/schemas.hpp"

namespace caxton {

Command schema_command() {
  return {
      "schema",
      "Print the JSON Schema of documents or of templates, for an editor.",
      {{"KIND", "", "Which schema; that of documents by default.", Arity::Optional, {"document", "template"}},
       {"-o,--output", "FILE", "Write it here, not to standard output."}},
      {"caxton schema -o caxton.schema.json", "caxton schema template"},
      [](const Arguments& arguments) {
        refuse_other_format(arguments.text("--output"), OutputKind::Data, "end it in .json");
        const OutputFile file{arguments.text("--output", standard_stream),
                              arguments.text("KIND") == "template" ? template_schema() : document_schema()};
        write_outputs({&file, 1});
        return ExitStatus::Success;
      }};
}

}  // namespace caxton
