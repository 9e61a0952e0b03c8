#include "read/yaml/schemas.hpp"

#include <fmt/format.h>

#include "locale/locale.hpp"
#include "read/yaml/document_keys.hpp"
#include "read/yaml/item_keys.hpp"
#include "read/yaml/template/template_settings.hpp"

namespace caxton {
namespace {

/// The members of the schema of a map. The help texts hold nothing that JSON would need escaped.
std::string section_schema(const std::vector<Setting>& settings) {
  std::vector<std::string> properties;
  properties.reserve(settings.size());
  for (const Setting& setting : settings) {
    properties.push_back(
        fmt::format(R"("{}": {{"description": "{}", {}}})", setting.name, setting.help,
                    setting.schema.empty() ? section_schema(setting.settings) : setting.schema));
  }
  return fmt::format(
      R"("type": "object", "additionalProperties": false, "patternProperties": {{"^x-": {{}}}}, "properties": {{{}}})",
      join(properties, ", "));
}

template <class Keys>
std::string object_schema(const Keys& keys) {
  std::vector<std::string> properties;
  properties.reserve(keys.size());
  for (const auto& key : keys) {
    properties.push_back(fmt::format(R"(        "{}": {{"description": "{}", "allOf": [{}]}})",
                                     key.about.name, key.about.description, key.about.shape));
  }
  return fmt::format(R"("properties": {{
{}
      }},
      "patternProperties": {{"^x-": {{}}}},
      "additionalProperties": false)",
                     join(properties, ",\n"));
}

/// Each block's key with the map of options that it may have, and then the options that may stand beside it.
std::vector<BlockOption> keys_of_block() {
  std::vector<BlockOption> keys;
  for (const BlockKey& key : block_keys()) {
    keys.push_back({key.about});
    if (key.options.empty()) continue;
    keys.back().about.shape = fmt::format(R"({{"anyOf": [{}, {{"type": "object", {}}}]}})", key.about.shape,
                                          object_schema(key.options));
  }
  for (const BlockKey& key : block_keys()) {
    for (const BlockOption& option : key.options) {
      if (!key.has_option_beside(option.about.name) ||
          key_named<BlockOption>(keys, option.about.name) != nullptr)
        continue;
      keys.push_back(option);
      if (option.about.name == "align") keys.back().about.shape = schema::texts;
    }
  }
  return keys;
}

std::vector<Setting> phrase_settings() {
  std::vector<Setting> phrases;
  for (const auto& [name, phrase] : locale_of(Language::English).entries("phrases"))
    phrases.push_back({std::string(name), "In English: " + std::string(phrase), R"("type": "string")"});
  return phrases;
}

}  // namespace

std::string template_schema(World& world) {
  Template style;
  FileAccess files(world, ".");
  std::vector<Setting> settings = settings_of(style, files);
  settings.push_back({"$schema", "Where an editor finds this schema.", R"("type": "string")"});
  settings.push_back({"extend", "The template that this one starts from: a built-in name or a path.",
                      R"("type": "string")"});
  settings.push_back({"phrases", "Stock phrases to replace.", "", nullptr, phrase_settings()});
  return fmt::format(
      R"({{"$schema": "http://json-schema.org/draft-07/schema#", "title": "Caxton template", {}}})",
      section_schema(settings));
}

std::string document_schema(World& world) {
  std::string style = template_schema(world);
  style.erase(1, style.find(", ") + 1);  // Only the whole may name a dialect.
  return fmt::format(R"({{
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "Caxton document",
  "anyOf": [{{"$ref": "#/definitions/document"}}, {}],
  "definitions": {{
    "text": {{"type": ["string", "number", "boolean", "null"]}},
    "texts": {{"anyOf": [{{"$ref": "#/definitions/text"}}, {{"type": "array", "items": {{"$ref": "#/definitions/text"}}}}]}},
    "flag": {{"anyOf": [{{"type": "boolean"}}, {{"enum": ["yes", "no", "on", "off"]}}]}},
    "style": {},
    "document": {{
      "type": "object",
      {}
    }},
    "block": {{
      "type": ["object", "string"],
      {}
    }},
    "item": {{
      "type": ["object", "string"],
      {}
    }}
  }}
}}
)",
                     schema::items, style, object_schema(document_keys()), object_schema(keys_of_block()),
                     object_schema(item_keys()));
}

}  // namespace caxton
