/// Reads the value of a key as a given type. Where it is not one, these report it and return nothing.
#pragma once

#include "base/keywords.hpp"
#include "base/length.hpp"
#include "read/yaml/syntax/tree.hpp"

namespace caxton {

/// A scalar without the curly quotes that a word processor may have put around it. Not for prose.
[[nodiscard]] std::string_view bare_value(const YamlEntry& entry);
[[nodiscard]] SourceText without_curly_quotes(SourceText text);

/// An empty value is an empty text.
[[nodiscard]] std::optional<SourceText> text_value(const YamlEntry& entry, Diagnostics& diagnostics);
/// In every YAML style but `|`, one line end in the value was a blank line in the file. This restores it.
[[nodiscard]] SourceText with_blank_lines(SourceText text);
/// Text for readers, with its blank lines.
[[nodiscard]] SourceText prose_value(const YamlEntry& entry, Diagnostics& diagnostics);
/// A list of texts, or one text for a list of one.
[[nodiscard]] std::vector<SourceText> text_list(const YamlEntry& entry, Diagnostics& diagnostics);
[[nodiscard]] std::optional<bool> bool_value(const YamlEntry& entry, Diagnostics& diagnostics);
[[nodiscard]] std::optional<int> int_value(const YamlEntry& entry, int least, int most,
                                           Diagnostics& diagnostics);
[[nodiscard]] std::optional<double> decimal_value(const YamlEntry& entry, double least, double most,
                                                  Diagnostics& diagnostics);
/// A length with its unit.
[[nodiscard]] std::optional<Points> length_value(const YamlEntry& entry, Points least, Points most,
                                                 Diagnostics& diagnostics);

/// Says that the value is not `expected`: "a list of exercises".
void report_bad_value(const YamlEntry& entry, std::string_view expected, std::string help,
                      Diagnostics& diagnostics);
void report_bad_keyword(const YamlEntry& entry, std::span<const std::string> words, Diagnostics& diagnostics);
/// Suggests the nearest of `known`. `holder` is what the key stands in: "an exercise".
void report_unknown_key(const YamlEntry& entry, std::span<const std::string> known, std::string_view holder,
                        Diagnostics& diagnostics);

template <class Table>
[[nodiscard]] auto keyword_value(const YamlEntry& entry, const Table& table, Diagnostics& diagnostics) {
  const auto value = find_keyword(table, bare_value(entry));
  if (!value) report_bad_keyword(entry, words_of(table), diagnostics);
  return value;
}

}  // namespace caxton
