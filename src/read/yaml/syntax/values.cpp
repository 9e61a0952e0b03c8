#include "read/yaml/syntax/values.hpp"

#include <fmt/format.h>

#include <array>

#include "base/suggestions.hpp"

namespace caxton {
namespace {

/// A word processor curls the quotes that were meant for YAML.
std::string_view uncurled(std::string_view text) {
  for (const auto& [open, close] :
       {std::pair<std::string_view, std::string_view>{"“", "”"}, {"‘", "’"}, {"„", "“"}}) {
    if (text.size() >= open.size() + close.size() && text.starts_with(open) && text.ends_with(close)) {
      return text.substr(open.size(), text.size() - open.size() - close.size());
    }
  }
  return text;
}

std::nullopt_t report_out_of_range(const YamlEntry& entry, const std::string& range,
                                   Diagnostics& diagnostics) {
  report_bad_value(entry, "from " + range, "write a value in that range", diagnostics);
  return std::nullopt;
}

}  // namespace

SourceText without_curly_quotes(SourceText text) {
  const std::string_view inner = uncurled(trimmed(text.value));
  return inner.size() == trimmed(text.value).size() ? std::move(text)
                                                    : text.part(range_of(inner, text.value));
}

std::string_view bare_value(const YamlEntry& entry) { return uncurled(trimmed(entry.value.text.value)); }

std::optional<SourceText> text_value(const YamlEntry& entry, Diagnostics& diagnostics) {
  if (entry.value.kind == YamlNode::Kind::List || entry.value.kind == YamlNode::Kind::Map) {
    report_bad_value(entry, "text",
                     "put the text in quotes if it starts with [, { or -, or has a colon in it", diagnostics);
    return std::nullopt;
  }
  SourceText text = entry.value.text;
  if (trimmed(text.value).empty()) text.value.clear();
  return text;
}

SourceText prose_value(const YamlEntry& entry, Diagnostics& diagnostics) {
  return with_blank_lines(text_value(entry, diagnostics).value_or(SourceText{}));
}

SourceText with_blank_lines(SourceText text) {
  if (text.quoting == Quoting::Literal) return text;
  std::string value;
  bool after_indented = false;  // A line that is indented further keeps the line ends around it.
  for (const std::string_view line : split(text.value, '\n')) {
    const bool indented = text.quoting == Quoting::Folded && line.starts_with(' ');
    if (line.data() != text.value.data()) value += indented || after_indented ? "\n" : "\n\n";
    value += line;
    after_indented = indented;
  }
  text.value = std::move(value);
  return text;
}

std::vector<SourceText> text_list(const YamlEntry& entry, Diagnostics& diagnostics) {
  std::vector<SourceText> texts;
  const bool is_list = entry.value.kind == YamlNode::Kind::List;
  for (const YamlNode& node : is_list ? entry.value.elements : std::span(&entry.value, 1)) {
    if (node.kind == YamlNode::Kind::Scalar) {
      if (!trimmed(node.text.value).empty()) texts.push_back(node.text);
    } else if (node.kind != YamlNode::Kind::Empty) {
      diagnostics.error(Code::BadValue, node.span(), in_quotes(entry.key.value) + " must be a list of texts",
                        "put a text in quotes if it starts with [ or {, or has a colon in it");
    }
  }
  return texts;
}

std::optional<bool> bool_value(const YamlEntry& entry, Diagnostics& diagnostics) {
  static constexpr auto words = std::to_array<Keyword<bool>>(
      {{"true", true}, {"false", false}, {"yes", true}, {"no", false}, {"on", true}, {"off", false}});
  const auto value = find_keyword(words, bare_value(entry));
  if (!value) report_bad_value(entry, "true or false", "write one of the two", diagnostics);
  return value;
}

std::optional<int> int_value(const YamlEntry& entry, int least, int most, Diagnostics& diagnostics) {
  std::string_view text = bare_value(entry);
  if (text.ends_with(".0")) text.remove_suffix(2);  // As spreadsheets write whole numbers.
  const auto value = parse_int(text);
  if (value && *value >= least && *value <= most) return value;
  if (parse_decimal(text) && text.find('.') == std::string_view::npos)
    return report_out_of_range(entry, fmt::format("{} to {}", least, most), diagnostics);
  report_bad_value(entry, "a whole number", fmt::format("write one from {} to {}", least, most), diagnostics);
  return std::nullopt;
}

std::optional<double> decimal_value(const YamlEntry& entry, double least, double most,
                                    Diagnostics& diagnostics) {
  const auto value = parse_decimal(replace_all(std::string(bare_value(entry)), ",", "."));
  if (value && *value >= least && *value <= most) return value;
  if (value) return report_out_of_range(entry, fmt::format("{} to {}", least, most), diagnostics);
  report_bad_value(entry, "a number", fmt::format("write one from {} to {}", least, most), diagnostics);
  return std::nullopt;
}

std::optional<Points> length_value(const YamlEntry& entry, Points least, Points most,
                                   Diagnostics& diagnostics) {
  const auto value = parse_length(bare_value(entry));
  if (value && *value >= least && *value <= most) return value;
  const std::string range = fmt::format("{:.4g}mm to {:.4g}mm", least / millimetre, most / millimetre);
  if (value) return report_out_of_range(entry, range, diagnostics);
  report_bad_value(entry, "a length", "write a number and mm, cm, in or pt, from " + range, diagnostics);
  return std::nullopt;
}

void report_bad_value(const YamlEntry& entry, std::string_view expected, std::string help,
                      Diagnostics& diagnostics) {
  const YamlNode& value = entry.value;
  if (value.kind == YamlNode::Kind::Empty && value.damaged) return;  // The loss of its text is reported.
  const std::string found = value.kind == YamlNode::Kind::List  ? "a list"
                            : value.kind == YamlNode::Kind::Map ? "a set of keys"
                            : value.text.empty()                ? "empty"
                                                                : in_quotes(value.text.value);
  diagnostics.error(Code::BadValue, value.text.empty() ? entry.key.span() : value.span(),
                    fmt::format("{} must be {}, not {}", in_quotes(entry.key.value), expected, found),
                    std::move(help));
}

void report_bad_keyword(const YamlEntry& entry, std::span<const std::string> words,
                        Diagnostics& diagnostics) {
  const auto nearest = nearest_word(keyword_form(bare_value(entry)), words);
  report_bad_value(entry, listed(words, "or"),
                   nearest ? "did you mean " + *nearest + "?" : "write one of these", diagnostics);
}

void report_unknown_key(const YamlEntry& entry, std::span<const std::string> known, std::string_view holder,
                        Diagnostics& diagnostics) {
  std::string help = did_you_mean(
      entry.name, known, "the keys are " + listed(known, "and") + "; start a key of your own with x-");
  if (entry.value.kind == YamlNode::Kind::Empty && entry.name.find('-') != std::string::npos) {
    help = "inside { } a comma ends a value, so put a text with commas in quotes";
  }
  diagnostics.error(Code::UnknownKey, entry.key.span(),
                    fmt::format("{} is not a key of {}", in_quotes(entry.key.value), holder),
                    std::move(help));
}

}  // namespace caxton
