#include "read/yaml/syntax/tree.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <map>

#include "base/limits.hpp"
#include "base/result.hpp"
#include "base/unicode.hpp"
#include "read/yaml/syntax/repair.hpp"
#include "read/yaml/syntax/syntax_errors.hpp"

namespace caxton {
namespace {

using Kind = YamlNode::Kind;

/// The parser writes the escapes `\_` and `\N` as single bytes, which are not UTF-8.
std::string as_valid_utf8(const std::string& value) {
  if (is_utf8(value)) return value;
  std::string valid;
  for (std::size_t at = 0; at < value.size();) {
    const std::size_t start = at;
    const char32_t character = next_character(value, at);
    valid += to_utf8(at == start + 1 ? static_cast<unsigned char>(value[start]) : character);
  }
  return valid;
}

/// Builds the tree from yaml-cpp's events, and reports text that YAML would drop silently. A handler can stop
/// yaml-cpp only by throwing, so a `Fault` that ends the parse is thrown as far as `parse_with_tabs`.
class YamlBuilder : public YAML::EventHandler {
 public:
  YamlBuilder(const Source& source, const RepairedYaml& repaired, Diagnostics& diagnostics)
      : source_(source), repaired_(repaired), diagnostics_(diagnostics) {}

  /// The one document of the file.
  [[nodiscard]] YamlNode finish();

  void OnDocumentStart(const YAML::Mark& mark) override;
  void OnDocumentEnd() override {}
  void OnAnchor(const YAML::Mark& mark, const std::string& name) override;
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& parsed) override;
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override;
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override;
  void OnMapEnd() override { close(); }

 private:
  /// What a node would cost to copy.
  struct CopyCost {
    std::size_t nodes = 1;
    std::size_t bytes = 0;
    std::size_t height = 0;
  };
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor = 0;
    CopyCost cost;
    std::size_t size = 0;
    std::optional<SourceText> key;  ///< Of the entry whose value comes next.
    std::vector<YamlEntry> merged;  ///< From `<<`.
    std::map<std::string, std::uint32_t, std::less<>> key_starts;
  };
  struct Anchored {
    YamlNode node;
    CopyCost cost;
    TextRange name;
    bool used = false;
  };

  [[nodiscard]] std::size_t offset_of(const YAML::Mark& mark) const;
  [[nodiscard]] YamlNode node_at(YamlNode::Kind kind, std::size_t offset) const;
  std::size_t skip_properties(std::size_t offset, YamlNode& node);
  void report_lost_text(YamlNode& node, std::size_t end);
  void open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor);
  void close();
  void add(YamlNode node, CopyCost cost, YAML::anchor_t anchor);
  void add_entry(OpenNode& map, YamlNode value);

  const Source& source_;
  const RepairedYaml& repaired_;
  Diagnostics& diagnostics_;
  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, Anchored> anchors_;
  TextRange anchor_name_;
  CopyCost copied_;
  std::size_t nodes_ = 0;
  std::optional<std::size_t> document_start_;
  std::optional<YamlNode> root_;
};

std::size_t YamlBuilder::offset_of(const YAML::Mark& mark) const {
  return repaired_.source_offset(static_cast<std::size_t>(std::max(mark.pos, 0)));
}

YamlNode YamlBuilder::node_at(Kind kind, std::size_t offset) const {
  return {
      kind, false, static_cast<std::uint32_t>(offset), {"", &source_, static_cast<std::uint32_t>(offset)}};
}

void YamlBuilder::OnDocumentStart(const YAML::Mark& mark) {
  const std::size_t offset = offset_of(mark);
  // The parser finds empty documents for ever at a sign that it cannot get past.
  if (document_start_ == offset) throw explain_yaml_error(source_.text(), offset, "");
  document_start_ = offset;
}

void YamlBuilder::OnAnchor(const YAML::Mark& mark, const std::string& name) {
  anchor_name_ = {offset_of(mark), offset_of(mark) + name.size() + 1};
}

/// Steps over an anchor or a tag, and refuses the tag: it is a word that would vanish from the text.
std::size_t YamlBuilder::skip_properties(std::size_t offset, YamlNode& node) {
  const std::string_view text = source_.text();
  while (offset < text.size() && (text[offset] == '&' || text[offset] == '!')) {
    const std::size_t end = std::min(text.find_first_of(" \t\n", offset), text.size());
    if (const std::string_view word = TextRange{offset, end}.of(text);
        word.front() == '!' && word != "!!str") {
      diagnostics_.error(Code::Syntax, {&source_, {offset, end}},
                         "text cannot start with ! unless it is in quotes",
                         quoting_help(TextRange{offset, source_.line_around(offset).end}.of(text)));
      node.damaged = true;
    }
    offset = std::min(text.find_first_not_of(" \t\n", end), text.size());
  }
  return offset;
}

/// `end` is where an unquoted value stops.
void YamlBuilder::report_lost_text(YamlNode& node, std::size_t end) {
  const std::string_view text = source_.text();
  const std::size_t hash = text.find_first_not_of(" \t", end);
  if (hash >= text.size() - 1 || text[hash] != '#' || !is_digit(text[hash + 1])) return;
  const std::size_t line_end = source_.line_around(hash).end;
  const bool emptied = node.kind == Kind::Empty;
  const std::string_view lost = trimmed(TextRange{hash, line_end}.of(text));
  diagnostics_.add(emptied ? Severity::Error : Severity::Warning, Code::LostText,
                   {&source_, range_of(lost, text)},
                   fmt::format("{} is dropped, because a # after a space starts a comment", in_quotes(lost)),
                   quoting_help(trimmed(TextRange{node.text.start, line_end}.of(text))));
  node.damaged |= emptied;
}

void YamlBuilder::OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) {
  const std::string_view text = source_.text();
  YamlNode node = node_at(Kind::Empty, offset_of(mark));
  const bool is_value = !open_.empty() && open_.back().key;
  const std::string_view word = text.substr(node.text.start, 4);
  if (word == "Null" || word == "NULL") {  // A word, where `null` is JSON's way to leave a value out.
    node.kind = Kind::Scalar;
    node.text.value = word;
  } else if (is_value) {  // The parser's mark is that of whatever comes next.
    const std::size_t key_end = open_.back().key->span().range.end;
    const std::size_t colon = std::min(text.find_first_not_of("\"' \t", key_end), text.size());
    node.text.start = static_cast<std::uint32_t>(text.substr(colon).starts_with(':') ? colon + 1 : key_end);
    report_lost_text(node, node.text.start);
  }
  add(std::move(node), {}, anchor);
}

void YamlBuilder::OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                           const std::string& parsed) {
  const std::string value = RepairedYaml::restored(parsed);
  const std::string_view text = source_.text();
  YamlNode node = node_at(Kind::Scalar, 0);
  const std::size_t offset = skip_properties(offset_of(mark), node);
  const bool is_value = !open_.empty() && open_.back().key;
  const std::size_t most = limits::bytes_of_value(is_value ? std::string_view(open_.back().key->value) : "");
  if (value.size() > most) {
    throw Fault{Code::Limit,
                {offset, offset + 1},
                fmt::format("this text is longer than {} MB", most >> 20),
                "split it into several text blocks or items"};
  }
  const char sign = offset < text.size() ? text[offset] : ' ';
  std::size_t start = offset;
  if (sign == '"' || sign == '\'') {
    // The parser lets an open quote take in the rest of the file.
    if (!end_of_quoted(text, offset)) {
      throw Fault{Code::Syntax, {offset, offset + 1}, "this quote is never closed", "add the closing quote"};
    }
    node.text.quoting = sign == '"' ? Quoting::Double : Quoting::Single;
    ++start;
  } else if (sign == '|' || sign == '>') {
    node.text.quoting = sign == '|' ? Quoting::Literal : Quoting::Folded;
    start = source_.line_around(offset).end;
  }
  node.text.start = node.last = static_cast<std::uint32_t>(start);
  node.text.value = sign == '"' ? as_valid_utf8(value) : value;
  if (node.text.quoting == Quoting::Plain && !value.empty()) {
    const bool on_one_line = text.substr(start).starts_with(value);
    report_lost_text(node, on_one_line ? start + value.size() : node.span().range.end);
  }
  add(std::move(node), {1, value.size(), 0}, anchor);
}

void YamlBuilder::OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) {
  const TextRange where{offset_of(mark), offset_of(mark) + 1};
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end()) {
    throw Fault{Code::Limit, where, "this alias stands inside what it names, so it would expand for ever",
                "remove it"};
  }
  Anchored& anchored = found->second;
  anchored.used = true;
  copied_.nodes += anchored.cost.nodes;
  copied_.bytes += anchored.cost.bytes;
  if (copied_.nodes > limits::alias_nodes || copied_.bytes > limits::yaml_bytes) {
    throw Fault{Code::Limit, where, "the aliases expand past a million nodes or 64 MB",
                "use defaults for what items share"};
  }
  if (open_.size() + anchored.cost.height > limits::nesting) throw too_deep(where.begin);
  add(anchored.node, anchored.cost, 0);
}

void YamlBuilder::OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                                  YAML::EmitterStyle::value /*style*/) {
  open(Kind::List, mark, anchor);
}

void YamlBuilder::OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                             YAML::EmitterStyle::value /*style*/) {
  open(Kind::Map, mark, anchor);
}

void YamlBuilder::open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
  if (open_.size() == limits::nesting) throw too_deep(offset_of(mark));
  open_.push_back({node_at(kind, offset_of(mark)), anchor});
  if (kind == Kind::Map) open_.back().node.entries.reserve(4);
}

void YamlBuilder::close() {
  OpenNode done = std::move(open_.back());
  open_.pop_back();
  for (YamlEntry& entry : done.merged) {
    if (done.key_starts.try_emplace(entry.name, 0).second) done.node.entries.push_back(std::move(entry));
  }
  done.node.entries.shrink_to_fit();
  ++done.cost.height;
  add(std::move(done.node), done.cost, done.anchor);
}

void YamlBuilder::add(YamlNode node, CopyCost cost, YAML::anchor_t anchor) {
  if (++nodes_ > limits::yaml_nodes) throw too_many_nodes(node.text.start);
  if (diagnostics_.all().size() > 2 * limits::errors) throw too_many_faults(node.text.start);
  if (anchor != 0) {
    // An anchor is kept as a copy, so anchors within anchors cost as aliases do.
    copied_.nodes += cost.height > 1 ? cost.nodes : 0;
    if (copied_.nodes > limits::alias_nodes) {
      throw Fault{Code::Limit, node.span().range, "the anchors hold more than a million nodes",
                  "remove this anchor"};
    }
    anchors_[anchor] = {node, cost, anchor_name_};
  }
  if (open_.empty()) {
    if (node.kind == Kind::Empty) return;
    if (!root_) {
      root_ = std::move(node);
      return;
    }
    const std::size_t start = document_start_.value_or(0);
    if (!source_.text().substr(start).starts_with("---")) throw explain_yaml_error(source_.text(), start, "");
    throw Fault{Code::Syntax,
                {start, start + 3},
                "a second YAML document starts here",
                "remove the --- line and join the two, or put the second in a file of its own"};
  }
  OpenNode& parent = open_.back();
  if (!parent.key && ++parent.size > limits::items) throw too_many_entries(node.text.start);
  parent.node.last = std::max(parent.node.last, node.kind == Kind::Empty ? 0 : node.last);
  parent.cost = {parent.cost.nodes + cost.nodes, parent.cost.bytes + cost.bytes,
                 std::max(parent.cost.height, cost.height)};
  if (parent.node.kind == Kind::List) {
    parent.node.damaged |= node.damaged;
    parent.node.elements.push_back(std::move(node));
  } else if (parent.key) {
    add_entry(parent, std::move(node));
  } else {
    parent.key = std::move(node.text);
  }
}

void YamlBuilder::add_entry(OpenNode& map, YamlNode value) {
  YamlEntry entry{keyword_form(map.key->value), std::move(*map.key), std::move(value)};
  map.key.reset();
  if (entry.name.starts_with("x-")) return;
  map.node.damaged |= entry.value.damaged;
  const auto is_map = [](const YamlNode& node) { return node.kind == Kind::Map; };
  const std::span<YamlNode> maps =
      entry.value.kind == Kind::List ? entry.value.elements : std::span(&entry.value, 1);
  if (entry.name == "<<" && std::all_of(maps.begin(), maps.end(), is_map)) {
    for (YamlNode& other : maps)
      std::move(other.entries.begin(), other.entries.end(), std::back_inserter(map.merged));
    return;
  }
  if (const auto [first, is_new] = map.key_starts.try_emplace(entry.name, entry.key.start); !is_new) {
    diagnostics_.error(Code::DuplicateKey, entry.key.span(),
                       fmt::format("{} is already given on line {}", in_quotes(entry.key.value),
                                   source_.line_at(first->second)),
                       "keep one of the two; if a new item starts here, put \"- \" before its first key");
    map.node.damaged = true;
    return;
  }
  map.node.entries.push_back(std::move(entry));
}

YamlNode YamlBuilder::finish() {
  for (const auto& [number, anchored] : anchors_) {
    if (anchored.used || anchored.cost.height > 0) continue;
    const std::string_view text = source_.text();
    diagnostics_.warning(
        Code::LostText, {&source_, anchored.name},
        in_quotes(anchored.name.of(text)) + " is dropped, because & starts a YAML anchor",
        quoting_help(TextRange{anchored.name.begin, source_.line_around(anchored.name.begin).end}.of(text)));
  }
  return root_ ? std::move(*root_) : node_at(Kind::Empty, 0);
}

/// Lets a stream read a text without copying it.
struct ViewBuffer : std::streambuf {
  explicit ViewBuffer(std::string_view text) {
    char* begin = const_cast<char*>(text.data());
    setg(begin, begin, begin + text.size());
  }
};

Result<YamlNode, Fault> parse_with_tabs(const Source& source, std::size_t tab_width,
                                        Diagnostics& diagnostics) {
  const RepairedYaml repaired(source.text(), tab_width);
  ViewBuffer buffer(repaired.text());
  std::istream stream(&buffer);
  YamlBuilder builder(source, repaired, diagnostics);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) continue;
  } catch (const YAML::Exception& error) {
    return explain_yaml_error(source.text(), repaired.source_offset(std::max(error.mark.pos, 0)),
                              RepairedYaml::restored(error.msg));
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
  std::optional<Fault> furthest = check_before_parsing(source.text());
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
