#include "read/yaml/document_tree.hpp"

#include "read/yaml/document_keys.hpp"
#include "read/yaml/item_keys.hpp"
#include "read/yaml/syntax/values.hpp"

namespace caxton {

void report_stray_key(const YamlEntry& entry, std::span<const std::string> known, std::string_view holder,
                      Diagnostics& diagnostics) {
  if (key_named(item_keys(), entry.name) == nullptr)
    return report_unknown_key(entry, known, holder, diagnostics);
  diagnostics.error(
      Code::UnknownKey, entry.key.span(),
      fmt::format("{} is a key of an item, not of {}", in_quotes(entry.key.value), holder),
      R"(indent it under its item in "exercises" or "figure", or put it under "defaults" for all items)");
}

std::optional<YamlNode> parse_document_tree(const Source& source, Diagnostics& diagnostics) {
  std::optional<YamlNode> top = parse_yaml(source, diagnostics);
  if (!top || top->kind == YamlNode::Kind::List) return top;
  if (top->kind != YamlNode::Kind::Map) {
    diagnostics.error(
        top->text.empty() ? Code::BadValue : Code::Syntax, top->span(),
        top->text.empty() ? "the file is empty" : "the file has text, but no keys such as \"exercises:\"",
        "\"caxton new\" prints a document to start from; a colon needs a space after it");
    return std::nullopt;
  }
  if (const YamlEntry* format = top->find("format")) {
    const auto version = int_value(*format, 1, 1'000'000, diagnostics);
    if (version > document_format) {
      diagnostics.error(Code::BadValue, format->value.span(),
                        fmt::format("this document is in format {}, and this Caxton reads format {}",
                                    *version, document_format),
                        "use a newer Caxton");
      return std::nullopt;
    }
  }
  for (const YamlEntry& entry : top->entries) {
    if (key_named(document_keys(), entry.name) == nullptr)
      report_stray_key(entry, key_names(document_keys()), "a document", diagnostics);
  }
  return top;
}

}  // namespace caxton
