/// The top of a YAML document, and keys that stand where they do not belong.
#pragma once

#include <algorithm>

#include "read/yaml/syntax/tree.hpp"

namespace caxton {

/// The tree of a document file, if it is a map or a list, in a format that is understood.
[[nodiscard]] std::optional<YamlNode> parse_document_tree(const Source& source, Diagnostics& diagnostics);

/// Like `report_unknown_key`, but knows an item's key that is indented too little.
void report_stray_key(const YamlEntry& entry, std::span<const std::string> known, std::string_view holder,
                      Diagnostics& diagnostics);

}  // namespace caxton
