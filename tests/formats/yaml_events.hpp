/// The events of the two YAML parsers as text, so that they can be compared.
#pragma once

#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <optional>
#include <sstream>

#include "formats/yaml/syntax/short_cut.hpp"

namespace caxton::test {

struct EventLog : YAML::EventHandler {
  using Style = YAML::EmitterStyle::value;

  void OnDocumentStart(const YAML::Mark& mark) override { add(mark, "document"); }
  void OnDocumentEnd() override { text += "end\n"; }
  void OnAnchor(const YAML::Mark& mark, const std::string& name) override { add(mark, "&" + name); }
  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { add(mark, "null"); }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { add(mark, "alias"); }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    add(mark, tag + "<" + value + ">");
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                       Style /*style*/) override {
    add(mark, "[");
  }
  void OnSequenceEnd() override { text += "]\n"; }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  Style /*style*/) override {
    add(mark, "{");
  }
  void OnMapEnd() override { text += "}\n"; }

  void add(const YAML::Mark& mark, const std::string& event) {
    text += std::to_string(mark.pos) + " " + event + "\n";
  }

  std::string text;
};

inline std::optional<std::string> simple_events(std::string_view yaml) {
  EventLog log;
  return parse_simple_yaml(yaml, log) ? std::optional(log.text) : std::nullopt;
}

/// Of the first two documents, since some files yield them for ever.
inline std::string full_events(const std::string& yaml) {
  EventLog log;
  std::istringstream stream(yaml);
  try {
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(log)) parser.HandleNextDocument(log);
  } catch (const YAML::Exception& error) {
    log.text += error.what();
  }
  return log.text;
}

}  // namespace caxton::test
