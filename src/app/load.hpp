/// From paths to documents, and on to checked ones.
#pragma once

#include <set>

#include "check/check_document.hpp"
#include "formats/document_reader.hpp"

namespace caxton {

/// Items are dealt out in turn, so that a file of hard ones does not fall to one shard.
struct Shard {
  int index = 0;  ///< From 0.
  int count = 1;
};

struct LoadOptions {
  std::vector<std::string> paths;
  DocumentOverrides overrides;
  std::optional<std::set<std::string>> only;  ///< The ids of the items to keep.
  std::optional<Shard> shard;
  CheckOptions check;
  Verdict required = Verdict::Legal;
};

struct LoadedDocuments {
  std::vector<CheckedFile> documents;
  std::vector<std::string> inputs;  ///< Every file that they are made from or ask for.
};

/// A folder gives the YAML, PGN, EPD and CSV files under it, by name. Hidden files, templates and files that
/// another of its documents includes are passed over. A file that is named is always read.
[[nodiscard]] LoadedDocuments load_and_check(const LoadOptions& options, Keep keep,
                                             const CheckProgress& progress);

/// Adds what would stop each document from being built, such as a character that no font has.
void preflight(std::span<CheckedFile> documents);

}  // namespace caxton
