/// The JSON Schema of each kind of value. The key tables carry these, so the schema cannot drift from the
/// reader.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/keywords.hpp"

namespace caxton::schema {

inline const std::string text = R"({"$ref": "#/definitions/text"})";
inline const std::string texts = R"({"$ref": "#/definitions/texts"})";
inline const std::string flag = R"({"$ref": "#/definitions/flag"})";
inline const std::string item = R"({"$ref": "#/definitions/item"})";
inline const std::string items = R"({"type": "array", "items": {"$ref": "#/definitions/item"}})";

inline std::string whole_number(int least, int most) {
  return fmt::format(R"({{"type": "integer", "minimum": {}, "maximum": {}}})", least, most);
}

template <class Table>
std::string one_of(const Table& table) {
  return R"({"enum": [")" + join(words_of(table), R"(", ")") + R"("]})";
}

/// What the schema says of one key.
struct Key {
  std::string_view name;
  std::string_view description;
  std::string shape;
};

}  // namespace caxton::schema

namespace caxton {

// For tables whose rows have a `schema::Key about`.

template <class Keys>
std::vector<std::string> key_names(const Keys& keys) {
  std::vector<std::string> names;
  names.reserve(keys.size());
  for (const auto& key : keys) names.emplace_back(key.about.name);
  return names;
}

template <class Key>
const Key* key_named(std::span<const Key> keys, std::string_view name) {
  const auto found =
      std::find_if(keys.begin(), keys.end(), [&](const Key& key) { return key.about.name == name; });
  return found == keys.end() ? nullptr : &*found;
}

}  // namespace caxton
