/// Tables that pair the words an author may write with the values they stand for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"

namespace caxton {

template <class Value>
struct Keyword {
  std::string_view word;  ///< In `keyword_form`.
  Value value;
};

template <class Table>
[[nodiscard]] auto find_keyword(const Table& table, std::string_view text)
    -> std::optional<decltype(table[0].value)> {
  const std::string form = keyword_form(text);
  for (const auto& entry : table) {
    if (entry.word == form) return entry.value;
  }
  return std::nullopt;
}

/// The first word that the table has for `value`.
template <class Table, class Value>
[[nodiscard]] std::string_view keyword_for(const Table& table, const Value& value) {
  for (const auto& entry : table) {
    if (entry.value == value) return entry.word;
  }
  return {};
}

template <class Table>
[[nodiscard]] std::vector<std::string> words_of(const Table& table) {
  std::vector<std::string> words;
  words.reserve(table.size());
  for (const auto& entry : table) words.emplace_back(entry.word);
  return words;
}

}  // namespace caxton
