#include "formats/yaml/syntax/size_limits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"

namespace caxton {
namespace {

Fault limit_at(std::size_t offset, std::string message, std::string help) {
  return {Code::Limit, {offset, offset + 1}, std::move(message), std::move(help)};
}

/// The quote that closes the one at `offset`, or else the end of its line.
std::size_t closing_quote_on_line(std::string_view text, std::size_t offset) {
  const char quote = text[offset];
  for (std::size_t at = offset + 1; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == quote) return at;
    if (text[at] == '\\' && quote == '"') ++at;
  }
  return std::min(text.find('\n', offset), text.size());
}

/// Counts the nodes between brackets by their signs. A bracket or quote counts only where a node can start.
std::optional<Fault> too_much_in_brackets(std::string_view text) {
  constexpr std::size_t most_open_brackets = 10'000;
  std::vector<std::size_t> commas;  // Of each open bracket.
  std::size_t nodes = 0;
  bool node_can_start = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char sign = text[at];
    if (sign == ' ' || sign == '\t') continue;
    if ((sign == '"' || sign == '\'') && node_can_start) {
      at = closing_quote_on_line(text, at);
    } else if ((sign == '[' || sign == '{') && (node_can_start || !commas.empty())) {
      if (commas.size() == most_open_brackets) return too_deep(at);
      commas.push_back(0);
      ++nodes;
    } else if ((sign == ']' || sign == '}') && !commas.empty()) {
      commas.pop_back();
    } else if ((sign == ',' || sign == ':') && !commas.empty()) {
      if (sign == ',' && ++commas.back() > limits::items) return too_many_entries(at);
      ++nodes;
    }
    if (nodes > limits::yaml_nodes) return too_many_nodes(at);
    const char last = at < text.size() ? text[at] : ' ';
    node_can_start = last == '\n' || last == ':' ||
                     (commas.empty() ? last == '-' : last == ',' || last == '[' || last == '{');
  }
  return std::nullopt;
}

}  // namespace

Fault too_deep(std::size_t offset) {
  return limit_at(offset, fmt::format("the YAML is nested more than {} deep", limits::nesting),
                  "look for brackets that are never closed, or an indentation that keeps growing");
}

Fault too_many_nodes(std::size_t offset) {
  return limit_at(offset, "a YAML file may have at most 5 million keys and values",
                  "split it into smaller files, or use defaults for what items share");
}

Fault too_many_entries(std::size_t offset) {
  return limit_at(offset, "a list or a set of keys may have at most 250,000 entries",
                  "split the document into several");
}

Fault too_many_faults(std::size_t offset) {
  return limit_at(offset, "the YAML has more than 200,000 errors and warnings, so the rest is not read",
                  "correct the first ones; most will have one cause");
}

std::optional<Fault> check_before_parsing(std::string_view text) {
  if (text.size() > limits::yaml_bytes)
    return limit_at(0, "a YAML file may have at most 64 MB", "split it into files, and include them");
  const auto* control = std::ranges::find_if(
      text, [](char byte) { return static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t'; });
  if (control == text.end()) return too_much_in_brackets(text);
  const auto at = static_cast<std::size_t>(control - text.begin());
  return Fault{Code::Syntax,
               {at, at + 1},
               fmt::format("the control character U+{:04X} is not text", int{*control}),
               "delete it; if this is a word processor's file, save it as plain text"};
}

}  // namespace caxton
