#include "read/yaml/syntax/syntax_errors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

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

constexpr auto npos = std::string_view::npos;

/// One line of the file, taken apart as `- key: value`. The parts are views into the file.
struct YamlLine {
  std::string_view whole;
  std::string_view content;  ///< After the indentation and any list dashes.
  std::string_view key;
  std::string_view value;
};

YamlLine line_holding(std::string_view text, std::size_t offset) {
  const std::size_t begin = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
  YamlLine line{text.substr(begin, text.find('\n', begin) - begin)};
  line.content = trimmed(line.whole);
  while (line.content.starts_with("- ")) line.content = trimmed(line.content.substr(2));
  const std::size_t colon = line.content.find(':');
  const std::string_view key = line.content.substr(0, colon);
  const auto in_key = [](char c) { return is_alphanumeric(c) || c == '-' || c == '_' || c == ' '; };
  const bool keyed =
      colon != npos && split_words(key).size() <= 2 && std::all_of(key.begin(), key.end(), in_key);
  line.key = keyed ? key : line.content.substr(0, 0);
  line.value = keyed ? trimmed(line.content.substr(colon + 1)) : line.content;
  return line;
}

/// The sign that a word processor has put in place of a list's dash.
std::optional<std::string_view> bullet_of(const YamlLine& line) {
  for (const std::string_view bullet : {"– ", "— ", "• "}) {
    if (line.content.starts_with(bullet)) return line.content.substr(0, bullet.size() - 1);
  }
  return std::nullopt;
}

class LineChecker {
 public:
  explicit LineChecker(std::string_view text) : text_(text) {}

  /// What is plainly wrong with one line, seen by itself.
  [[nodiscard]] std::optional<Fault> check(const YamlLine& line) const {
    if (line.content.empty() || line.content.starts_with('#')) return std::nullopt;
    if (const auto bullet = bullet_of(line)) {
      return fault(*bullet, "a list needs plain hyphens, and this is not one",
                   "type - in its place; word processors change it, so use a plain text editor");
    }
    if (line.content.starts_with('-') && !line.key.empty()) {
      return fault(line.content.substr(0, 1), "the dash of a list needs a space after it",
                   "write " + in_quotes("- " + std::string(line.content.substr(1))));
    }
    if (!line.key.empty() && !line.value.empty() &&
        line.value.data() == line.key.data() + line.key.size() + 1) {
      return fault(line.value.substr(0, 1), "a key needs a space after its colon",
                   "write " + in_quotes(fmt::format("{}: {}", line.key, line.value)));
    }
    if (line.value.empty()) return std::nullopt;
    return line.value.starts_with('"') || line.value.starts_with('\'') ? check_quoted(line.value)
                                                                       : check_plain(line.value);
  }

  [[nodiscard]] Fault fault(std::string_view part, std::string message, std::string help) const {
    return {Code::Syntax, range_of(part, text_), std::move(message), std::move(help)};
  }

 private:
  [[nodiscard]] std::optional<Fault> check_quoted(std::string_view value) const {
    const auto end = end_of_quoted(value, 0);
    if (!end)
      return fault(value.substr(0, 1), "this quote is not closed on its line", "add the closing quote");
    const std::string_view rest = trimmed(value.substr(*end));
    if (rest.empty() || std::string_view("#:,]}").find(rest.front()) != npos) return std::nullopt;
    return fault(rest, "the text goes on after its closing quote", quoting_help(value));
  }

  [[nodiscard]] std::optional<Fault> check_plain(std::string_view value) const {
    const bool bracketed =
        (value.starts_with('[') && value.ends_with(']')) || (value.starts_with('{') && value.ends_with('}'));
    const bool block_header = (value.starts_with('|') || value.starts_with('>')) && value.size() <= 3;
    if (bracketed || block_header || value.starts_with('#') || value == "[" || value == "{")
      return std::nullopt;
    if (value.starts_with("{") && value.find(": ") != npos && value.find('}') == npos) {
      return fault(value.substr(0, 1), "this brace is not closed on its line", "add the closing }");
    }
    if (std::string_view("*&!@`%[{|>,").find(value.front()) != npos || value.starts_with("- ") ||
        value.starts_with("? ")) {
      return fault(value.substr(0, 1),
                   fmt::format("text cannot start with {} unless it is in quotes", value.front()),
                   quoting_help(value));
    }
    value = value.substr(0, value.find(" #"));
    const std::size_t colon = value.ends_with(':') ? value.size() - 1 : value.find(": ");
    if (colon == npos) return std::nullopt;
    const bool curly = value.starts_with("“") || value.starts_with("‘") || value.starts_with("„");
    return fault(value.substr(colon, 1),
                 curly ? "curly quotes do not protect this colon, which is read as the end of a key"
                       : "a colon with a space after it is read as the end of a key",
                 quoting_help(value));
  }

  std::string_view text_;
};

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

std::optional<std::size_t> end_of_quoted(std::string_view text, std::size_t offset) {
  const char quote = text[offset];
  for (std::size_t at = offset + 1; at < text.size(); ++at) {
    if (quote == '"' ? text[at] == '\\' : text.substr(at).starts_with("''")) {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return std::nullopt;
}

std::string quoting_help(std::string_view value) {
  constexpr std::size_t longest_shown = 60;
  if (count_characters(value) > longest_shown) return "put the text in quotes, or on the lines below a >";
  if (value.find_first_of("\"\\") == npos) return fmt::format("put the text in quotes: \"{}\"", value);
  return fmt::format("put the text in quotes: '{}'", replace_all(std::string(value), "'", "''"));
}

Fault explain_yaml_error(std::string_view text, std::size_t offset, std::string_view parser_message) {
  const LineChecker checker(text);
  offset = std::min(offset, text.size());
  const YamlLine line = line_holding(text, offset);
  if (parser_message.find("escape") != npos || parser_message.find("hex") != npos) {
    const std::size_t backslash = std::min(text.rfind('\\', offset), offset);
    return checker.fault(text.substr(backslash, 1),
                         "between double quotes, a backslash starts a special character",
                         "write it twice, or use single quotes");
  }
  // The parser often notices a fault some lines late, above all a quote that runs on to the next one.
  constexpr int lines_back = 12;
  std::optional<Fault> found = checker.check(line);
  YamlLine earlier = line;
  for (int back = 0; back < lines_back && earlier.whole.data() != text.data(); ++back) {
    earlier = line_holding(text, range_of(earlier.whole, text).begin - 1);
    const bool open_quote = earlier.value.starts_with('"') && !end_of_quoted(earlier.value, 0);
    if ((!earlier.key.empty() && (open_quote || (back == 0 && !found))) ||
        (back == 0 && bullet_of(earlier))) {
      if (auto fault = checker.check(earlier)) return *fault;
    }
  }
  if (found) return *found;
  if (parser_message.find("flow") != npos) {
    return checker.fault(text.substr(offset, 1),
                         "a [ or { before this place is not closed, or a comma is missing",
                         "close the bracket; inside brackets, put any text with , [ ] { } or : in quotes");
  }
  const YamlLine above =
      line.whole.data() == text.data() ? line : line_holding(text, range_of(line.whole, text).begin - 1);
  for (const std::string_view whole : {line.whole, above.whole}) {
    const std::size_t tab = whole.find_first_not_of(' ');
    if (tab != npos && whole[tab] == '\t')
      return checker.fault(whole.substr(tab, 1), "this tab does not line up with the spaces around it",
                           "indent the line with spaces");
  }
  if (line.key.empty() && !trimmed(line.whole).starts_with('-')) {
    return checker.fault(
        line.content, "this line is neither a key nor part of the text above",
        "write it as \"key: value\"; to go on with the text above, indent it further than its key");
  }
  return checker.fault(trimmed(line.whole), "this line does not line up with those above it",
                       "start all keys of an item in one column, and all dashes of a list in one column");
}

}  // namespace caxton
