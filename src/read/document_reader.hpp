/// Reads a YAML, Markdown, PGN, EPD or CSV file as a document.
#pragma once

#include <filesystem>

#include "document/document.hpp"
#include "read/file_access.hpp"

namespace caxton {

/// What the command line sets in place of the document's own keys. Each is empty where it does not.
struct DocumentOverrides {
  std::string root;
  std::string template_name;
  std::string paper;
  std::string grid;
  std::string notation;
  std::optional<AnswerPlacement> answers;
  std::string encoding;
  std::optional<Language> move_language;
  SettledTest are_settled;
  CheckOptions checking{.solve = false};
};

struct DocumentReading {
  Document document;  ///< As much as could be read.
  Diagnostics diagnostics;
  std::vector<std::string> named_files;  ///< Includes, games and templates, found or not.
  bool foreign =
      false;  ///< It has nothing like the keys or fences that hold items: a template or a README, say.
};

/// `path` may be `-`. A file that cannot be read is a diagnostic with the code `file`.
[[nodiscard]] DocumentReading read_document(World& world, const std::string& path,
                                            const DocumentOverrides& overrides = {});
/// A YAML or Markdown document that is already in memory.
[[nodiscard]] DocumentReading read_text_document(World& world, Source source,
                                                 const DocumentOverrides& overrides = {});

}  // namespace caxton
