#include "formats/yaml/syntax/tree.hpp"

#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <istream>

#include "base/result.hpp"
#include "formats/yaml/syntax/advice.hpp"
#include "formats/yaml/syntax/builder.hpp"
#include "formats/yaml/syntax/short_cut.hpp"
#include "formats/yaml/syntax/size_limits.hpp"

namespace caxton {
namespace {

/// Lets a stream read a text without copying it.
struct ViewBuffer : std::streambuf {
  explicit ViewBuffer(std::string_view text) {
    char* begin = const_cast<char*>(text.data());
    setg(begin, begin, begin + text.size());
  }
};

/// Nothing unless the file is simple and sound.
std::optional<YamlNode> parse_simply(const Source& source, const MendedYaml& mended,
                                     Diagnostics& diagnostics) {
  Diagnostics found;
  YamlBuilder builder(source, mended, found);
  try {
    if (!parse_simple_yaml(mended.text(), builder)) return std::nullopt;
  } catch (const Fault& fault) {
    if (fault.code == Code::Limit) throw;
    return std::nullopt;
  }
  diagnostics.append(found);
  return builder.finish();
}

Result<YamlNode, Fault> parse_with_tabs(const Source& source, std::size_t tab_width,
                                        Diagnostics& diagnostics) {
  const MendedYaml mended(source.text(), tab_width);
  ViewBuffer buffer(mended.text());
  std::istream stream(&buffer);
  YamlBuilder builder(source, mended, diagnostics);
  try {
    if (auto tree = parse_simply(source, mended, diagnostics)) return std::move(*tree);
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) continue;
  } catch (const YAML::Exception& error) {
    return explain_yaml_error(source.text(), mended.source_offset(std::max(error.mark.pos, 0)),
                              MendedYaml::restored(error.msg));
  } catch (const Fault& fault) {
    return fault;
  }
  return builder.finish();
}

}  // namespace

const YamlEntry* YamlNode::find(std::string_view name) const {
  for (const YamlEntry& entry : entries) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

std::optional<YamlNode> parse_yaml(const Source& source, Diagnostics& diagnostics) {
  std::optional<Fault> furthest = unfit_for_parser(source.text());
  Diagnostics before_fault;
  for (const std::size_t tab_width :
       furthest ? std::vector<std::size_t>{} : likely_tab_widths(source.text())) {
    Diagnostics found;
    auto tree = parse_with_tabs(source, tab_width, found);
    if (tree) {
      diagnostics.append(found);
      return std::move(*tree);
    }
    if (!furthest || tree.error().where.begin > furthest->where.begin) {
      furthest = tree.error();
      before_fault = std::move(found);
    }
    if (furthest->code == Code::Limit) break;
  }
  diagnostics.append(before_fault);
  diagnostics.add(*furthest, Span{&source, furthest->where});
  return std::nullopt;
}

}  // namespace caxton
