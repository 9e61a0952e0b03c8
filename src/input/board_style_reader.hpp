/// Reads the `board` section of a template.
#pragma once

#include "document/board_style.hpp"
#include "input/file_access.hpp"
#include "input/yaml_tree.hpp"

namespace caxton {

/// Changes the settings that `section` names, and leaves the others.
void read_board_style(const YamlEntry& section, BoardStyle& style, FileAccess& files,
                      Diagnostics& diagnostics);

/// The members of the section's JSON Schema, without the braces round them.
[[nodiscard]] std::string board_style_schema();

}  // namespace caxton
