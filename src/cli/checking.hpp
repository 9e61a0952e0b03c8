/// What the commands that check documents share: their options, and the way from paths to a report.
#pragma once

#include "cli/command.hpp"
#include "cli/reports/report.hpp"
#include "cli/terminal.hpp"
#include "formats/document_reader.hpp"

namespace caxton {

/// `--engine`, `--effort` and `--no-cache`.
[[nodiscard]] std::vector<Parameter> solver_parameters();
/// Those, and all others that say what to check and how to report it.
[[nodiscard]] std::vector<Parameter> checking_parameters();
/// `--template` and `--notation`.
[[nodiscard]] std::vector<Parameter> style_parameters();

[[nodiscard]] CheckOptions check_options(const Arguments& arguments);

struct LoadedDocuments {
  std::vector<Examined> documents;
  std::vector<std::string> inputs;  ///< Every file that they are made from or ask for.
};

/// Reads files and the documents in folders, and keeps the items that `--only` and `--shard` ask for.
[[nodiscard]] LoadedDocuments load_documents(std::span<const std::string> paths, const Arguments& arguments);
/// The same, checked. `required` holds unless `--require` is given.
[[nodiscard]] LoadedDocuments load_and_check(std::span<const std::string> paths, const Arguments& arguments,
                                             Verdict required = Verdict::Legal, Keep keep = Keep::Everything);

/// The status that the diagnostics call for, with `--fail-on`.
[[nodiscard]] ExitStatus status_of(std::span<const Examined> documents, const Arguments& arguments);

}  // namespace caxton
