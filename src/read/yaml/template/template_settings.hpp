/// The one table of what a template can say. The reader and the JSON Schema are both made from it.
#pragma once

#include <functional>

#include "document/template.hpp"
#include "read/file_access.hpp"
#include "read/yaml/syntax/tree.hpp"

namespace caxton {

struct Setting {
  std::string name;
  std::string help;
  /// The members of its JSON Schema: `"type": "boolean"`. Empty for a section.
  std::string schema;
  /// Stores the value, or reports it. Null for a section.
  std::function<void(const YamlEntry&, Diagnostics&)> read;
  std::vector<Setting> settings;  ///< Those of a section.
};

/// Each stores into `style`; that and `files` must outlive them. `extend` and `phrases` depend on what has
/// been read before, and are left to the reader.
[[nodiscard]] std::vector<Setting> settings_of(Template& style, FileAccess& files);

}  // namespace caxton
