/// The JSON Schema of a template, made from the table of settings.
#include <fmt/format.h>

#include "base/embedded.hpp"
#include "input/board_style_reader.hpp"
#include "input/template_reader.hpp"
#include "input/template_settings.hpp"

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

std::vector<Setting> phrase_settings() {
  const Source source("", std::string(embedded_text("templates/phrases/en.yaml").value_or("")));
  Diagnostics unused;
  const YamlNode tree = parse_yaml(source, unused).value_or(YamlNode{});
  std::vector<Setting> phrases;
  phrases.reserve(tree.entries.size());
  for (const YamlEntry& entry : tree.entries)
    phrases.push_back({entry.name, "In English: " + entry.value.text.value, R"("type": "string")"});
  return phrases;
}

}  // namespace

std::string template_schema() {
  Template style;
  std::vector<Setting> settings = settings_of(style);
  settings.push_back({"extend", "The template that this one starts from: a built-in name or a path.",
                      R"("type": "string")"});
  settings.push_back({"board", "How diagrams look.", board_style_schema()});
  settings.push_back({"phrases", "Stock phrases to replace.", "", nullptr, phrase_settings()});
  return fmt::format(
      R"({{"$schema": "http://json-schema.org/draft-07/schema#", "title": "Caxton template", {}}})",
      section_schema(settings));
}

}  // namespace caxton
