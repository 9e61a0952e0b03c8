#include "cli/checking.hpp"
#include "cli/commands/commands.hpp"
#include "cli/reports/report.hpp"
#include "content/build/publication.hpp"
#include "layout/preflight.hpp"

namespace caxton {
namespace {

ExitStatus run_check(const Arguments& arguments) {
  LoadedDocuments loaded =
      load_and_check(arguments.all("PATH"), arguments, Verdict::Supported, Keep::Summaries);
  Preflight preflight;
  for (Examined& examined : loaded.documents) {
    const Document& document = examined.document;
    if (document.style && !document.blocks.empty())
      preflight.check(*document.style, rare_characters(document), document.sources, examined.diagnostics);
  }
  print_report(loaded.documents, arguments, Stream::Out);
  return status_of(loaded.documents, arguments);
}

}  // namespace

Command check_command() {
  std::vector<Parameter> parameters = checking_parameters();
  parameters.insert(parameters.begin(),
                    {"PATH", "", "A YAML, PGN, EPD or CSV file, a folder of them, or - for standard input.",
                     Arity::AtLeastOne});
  return {"check",
          "Check documents, and write nothing. An unverified claim fails.",
          std::move(parameters),
          {"caxton check quiz.yaml", "caxton check exercises --strict --report github",
           "caxton check puzzles.csv --shard 1/4 --engine none"},
          run_check};
}

}  // namespace caxton
