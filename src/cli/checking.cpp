#include "cli/checking.hpp"

#include <cstdlib>

#include "cli/document_search.hpp"
#include "cli/encoding_option.hpp"
#include "cli/progress.hpp"
#include "cli/selection.hpp"

namespace caxton {
namespace {

std::string cache_folder() {
  if (const char* own = std::getenv("CAXTON_CACHE")) return own;
  // A relative path would put a cache in every folder that Caxton is run from; XDG says to ignore it.
  for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "/caxton"}, {"HOME", "/.cache/caxton"}}) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder == '/')
      return folder + std::string(below);
  }
  return "";
}

DocumentOverrides overrides_of(const Arguments& arguments) {
  if (std::error_code ignored;
      arguments.has("--root") && !std::filesystem::is_directory(arguments.text("--root"), ignored)) {
    throw UsageError{"--root takes a folder, and there is none at " + in_quotes(arguments.text("--root"))};
  }
  return {arguments.text("--root"),     arguments.text("--template"),
          arguments.text("--paper"),    arguments.text("--grid"),
          arguments.text("--notation"), find_keyword(answer_placement_words, arguments.text("--answers")),
          encoding_hint(arguments),     find_keyword(language_words, arguments.text("--input-language"))};
}

}  // namespace

std::vector<Parameter> solver_parameters() {
  return {{"--engine", "ENGINE",
           "The UCI engine for claims that Caxton cannot settle itself: auto (Stockfish, the default), none "
           "or a path."},
          {"--effort", "N", "Multiply the node budgets by N."},
          {"--no-cache", "", "Neither read nor store results.", Arity::Flag}};
}

std::vector<Parameter> checking_parameters() {
  const std::vector<Parameter> parameters{
      {"--report", "KIND", "The form of the report.", Arity::Optional, words_of(report_words)},
      {"--fail-on", "SEVERITY", "The lowest severity that fails; error by default.", Arity::Optional,
       words_of(severity_words)},
      {"--strict", "", "The same as --fail-on warning.", Arity::Flag},
      {"--require",
       "VERDICT",
       "The lowest verdict that passes for an item with a goal.",
       Arity::Optional,
       {"proved", "supported", "legal"}},
      {"--no-solve", "", "Check only that positions and moves are legal.", Arity::Flag},
      {"--only", "ID", "Take only this item; repeat it, or part several ids with commas.", Arity::Any},
      {"--shard", "I/N", "Take only the Ith of N equal shares of the items."},
      {"-j,--jobs", "N", "The number of threads; all cores by default."},
      {"--input-language", "CODE", "Whose piece letters the moves use, in place of the document's.",
       Arity::Optional, words_of(language_words)},
      {"--root", "DIR", "The folder that a document may take files from; its own by default."},
      encoding_parameter()};
  return together({parameters, solver_parameters()});
}

std::vector<Parameter> style_parameters() {
  return {{"--template", "NAME", "A built-in template or a path, in place of the document's."},
          {"--notation", "NOTATION", "How moves are printed.", Arity::Optional,
           words_of(printed_notation_words)}};
}

CheckOptions check_options(const Arguments& arguments) {
  CheckOptions options;
  options.solve = !arguments.has("--no-solve");
  options.effort = arguments.number("--effort", 0.0001, 1'000'000).value_or(1);
  options.engine = arguments.text("--engine", "auto");
  options.cache_folder = cache_folder();
  options.cache_results = !arguments.has("--no-cache");
  options.jobs = arguments.jobs();
  return with_tablebase(options);
}

LoadedDocuments load_documents(std::span<const std::string> paths, const Arguments& arguments) {
  LoadedDocuments loaded;
  for (auto& [path, reading] : read_documents(paths, overrides_of(arguments), arguments.jobs())) {
    for (const Diagnostic& diagnostic : reading.diagnostics.all()) {
      // A fault in an option's value has the option for its file.
      if (diagnostic.place.file.starts_with("--") && arguments.has(diagnostic.place.file))
        throw UsageError{diagnostic.place.file + ": " + diagnostic.message + "; " + diagnostic.help};
    }
    loaded.inputs.push_back(path);
    loaded.inputs.insert(loaded.inputs.end(), reading.named_files.begin(), reading.named_files.end());
    loaded.documents.push_back({path, std::move(reading.document), std::move(reading.diagnostics)});
  }
  if (arguments.has("--only")) keep_named(loaded.documents, arguments.all("--only"));
  if (arguments.has("--shard")) keep_shard(loaded.documents, arguments.text("--shard"));
  return loaded;
}

LoadedDocuments load_and_check(std::span<const std::string> paths, const Arguments& arguments,
                               Verdict required, Keep keep) {
  const CheckOptions options = check_options(arguments);
  const auto asked = find_keyword(verdict_words, arguments.text("--require"));
  if (!options.solve && asked > Verdict::Legal)
    throw UsageError{"--no-solve cannot meet --require " + arguments.text("--require")};
  LoadedDocuments loaded = load_documents(paths, arguments);
  Progress progress("Checking");
  check_documents(loaded.documents, options, options.solve ? asked.value_or(required) : Verdict::Legal, keep,
                  [&](std::size_t done, std::size_t total) { progress.update(done, total); });
  return loaded;
}

ExitStatus status_of(std::span<const Examined> documents, const Arguments& arguments) {
  ExitStatus status = ExitStatus::Success;
  for (const Examined& examined : documents)
    status = std::max(status, status_of(examined.diagnostics, failing_severity(arguments)));
  return status;
}

}  // namespace caxton
