/// The JSON Schema of each kind of value. The key tables carry these, so the schema cannot drift from the
/// reader.
#pragma once

#include <fmt/core.h>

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
