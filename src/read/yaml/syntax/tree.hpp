/// A YAML file as a tree of text, in which every value knows its place.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/diagnostic.hpp"

namespace caxton {

struct YamlEntry;

struct YamlNode {
  enum class Kind : std::uint8_t { Empty, Scalar, List, Map };

  Kind kind = Kind::Empty;
  bool damaged = false;    ///< An error was reported in it, such as a repeated key.
  std::uint32_t last = 0;  ///< Where its last key or value starts.
  SourceText text;         ///< A scalar as it was typed. Other kinds have only its `source` and `start`.
  std::vector<YamlNode> elements;
  std::vector<YamlEntry> entries;  ///< Without the author's own `x-` keys.

  [[nodiscard]] Span span() const { return text.span(); }
  /// The entry whose key has this `keyword_form`.
  [[nodiscard]] const YamlEntry* find(std::string_view name) const;
};

struct YamlEntry {
  std::string name;  ///< The key in `keyword_form`.
  SourceText key;
  YamlNode value;
};

/// Nothing if the file is not YAML, or is past a limit. Aliases and `<<` merges are expanded.
[[nodiscard]] std::optional<YamlNode> parse_yaml(const Source& source, Diagnostics& diagnostics);

}  // namespace caxton
