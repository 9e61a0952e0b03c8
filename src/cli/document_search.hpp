/// Finds and reads the documents that a list of files and folders means.
#pragma once

#include <span>

#include "formats/document_reader.hpp"

namespace caxton {

struct FoundDocument {
  std::string path;
  DocumentReading reading;
};

/// A folder gives the YAML, PGN, EPD and CSV files under it, by name. Hidden files, templates and files that
/// another of its documents takes in are passed over. A file that is named is always read.
[[nodiscard]] std::vector<FoundDocument> read_documents(std::span<const std::string> paths,
                                                        const DocumentOverrides& overrides, unsigned jobs);

}  // namespace caxton
