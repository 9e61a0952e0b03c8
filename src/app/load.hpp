/// `check`, and the first step of other commands: from paths to checked documents.
#pragma once

#include <set>

#include "check/check_document.hpp"
#include "read/document_reader.hpp"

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
  std::optional<Verdict> required;  ///< By default `Trusted`, unless nothing is solved.
};

struct LoadedDocuments {
  std::vector<CheckedFile> documents;
  std::vector<std::string> inputs;  ///< Every file that they are made from or ask for.
};

/// A folder gives the YAML, PGN, EPD and CSV files under it, by name. Hidden files, templates and files that
/// another of its documents includes are passed over. A file that is named is always read.
[[nodiscard]] LoadedDocuments load_and_check(World& world, const LoadOptions& options,
                                             Keep keep = Keep::Everything);

/// The same with only summaries, and with what would stop each from being built, such as a character that no
/// font has.
[[nodiscard]] std::vector<CheckedFile> check(World& world, const LoadOptions& options);

}  // namespace caxton
