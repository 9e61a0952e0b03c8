/// Finds a document's template, and lays the document's own settings over it.
#pragma once

#include "document/document.hpp"
#include "read/file_access.hpp"
#include "read/yaml/syntax/tree.hpp"

namespace caxton {

/// Each is empty or null where it is not given. One from the command line has a source of its own.
struct StyleRequest {
  SourceText name;  ///< A built-in template, or a path.
  const YamlEntry* style = nullptr;
  SourceText paper;
  SourceText grid;
  SourceText notation;
  Language language = Language::English;
};

/// Never null: what is wrong is reported and left at its default. `files` resolves the template's name
/// and any file that it names.
[[nodiscard]] std::shared_ptr<const Template> read_template(const StyleRequest& request, FileAccess& files,
                                                            Diagnostics& diagnostics);

/// The names of the built-in templates, the default first.
[[nodiscard]] std::vector<std::string> built_in_templates();
/// A built-in template's YAML.
[[nodiscard]] std::optional<std::string_view> built_in_template(std::string_view name);

}  // namespace caxton
