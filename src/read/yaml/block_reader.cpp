#include "read/yaml/block_reader.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "read/yaml/item_keys.hpp"
#include "read/yaml/syntax/values.hpp"

namespace caxton {
namespace {

constexpr int deepest_list = 3;

/// "left", or its first letter as in TeX.
std::optional<Alignment> column_alignment(std::string_view word) {
  constexpr auto letters = std::to_array<Keyword<Alignment>>(
      {{"l", Alignment::Left}, {"c", Alignment::Centre}, {"r", Alignment::Right}});
  const auto whole = find_keyword(alignment_words, word);
  return whole ? whole : find_keyword(letters, word);
}

/// A column of nothing but numbers, such as "12", "2.5", "3½" or "40%", is set flush right.
Alignment usual_alignment(const TableBlock& table, std::size_t column) {
  const std::size_t columns = table.alignments.size();
  bool has_number = false;
  for (std::size_t at = column + (table.has_head ? columns : 0); at < table.cells.size(); at += columns) {
    const std::string text = replace_all(table.cells[at].value, "½", "5");
    if (text.find_first_not_of("0123456789.,%+- ") != std::string::npos) return Alignment::Left;
    has_number = has_number || std::ranges::any_of(text, is_digit);
  }
  return has_number ? Alignment::Right : Alignment::Left;
}

std::optional<ImageWidth> parse_image_width(std::string_view text) {
  if (text.ends_with('%')) {
    const double percent = parse_decimal(trimmed(text.substr(0, text.size() - 1))).value_or(0);
    return percent >= 1 && percent <= 100 ? std::optional(ImageWidth{0, percent / 100}) : std::nullopt;
  }
  const Points length = parse_length(text).value_or(0);
  return length >= millimetre && length <= 2000 * millimetre ? std::optional(ImageWidth{length})
                                                             : std::nullopt;
}

}  // namespace

/// One block's keys by their own names. A value that is no map stands for the first of them.
class BlockReader::Options {
 public:
  Options(const BlockKey& key, const YamlEntry& own, const YamlNode& node, Diagnostics& diagnostics)
      : entry(own), diagnostics_(diagnostics) {
    if (own.value.kind != YamlNode::Kind::Map) found_[key.options.front().about.name] = &own;
    for (const YamlEntry& inner : own.value.entries) {
      if (!add(key, inner))
        report_unknown_key(inner, key_names(key.options), in_quotes(key.about.name), diagnostics);
    }
    for (const YamlEntry& beside : node.entries) {
      if (key.has_option_beside(beside.name)) add(key, beside);
    }
  }

  [[nodiscard]] const YamlEntry* find(std::string_view name) const {
    const auto at = found_.find(name);
    return at == found_.end() || at->second->value.kind == YamlNode::Kind::Empty ? nullptr : at->second;
  }
  [[nodiscard]] SourceText prose(std::string_view name) const {
    return find(name) != nullptr ? prose_value(*find(name), diagnostics_) : SourceText{};
  }
  [[nodiscard]] SourceText id() const {
    const YamlEntry* written = find("id");
    if (written == nullptr || !check_id(*written, diagnostics_)) return {};
    return without_curly_quotes(written->value.text);
  }

  const YamlEntry& entry;

 private:
  bool add(const BlockKey& key, const YamlEntry& written) {
    const BlockOption* option = key_named<BlockOption>(key.options, written.name);
    if (option == nullptr) return false;
    const auto [first, is_new] =
        found_.try_emplace(option->same_as.empty() ? option->about.name : option->same_as, &written);
    if (!is_new) {
      diagnostics_.error(Code::DuplicateKey, written.key.span(),
                         fmt::format("{} says what {} has said already", in_quotes(written.key.value),
                                     in_quotes(first->second->key.value)),
                         "keep one of the two");
    }
    return true;
  }

  Diagnostics& diagnostics_;
  std::map<std::string_view, const YamlEntry*> found_;
};

std::optional<Block> BlockReader::read(const BlockKey& key, const YamlEntry& entry, const YamlNode& node) {
  if (const auto* kind = std::get_if<TextKind>(&key.holds))
    return text_block(*kind, {key, entry, node, diagnostics_});
  switch (std::get<Structure>(key.holds)) {
    case Structure::List: return list_block(false, {key, entry, node, diagnostics_});
    case Structure::NumberedList: return list_block(true, {key, entry, node, diagnostics_});
    case Structure::Table: return table_block({key, entry, node, diagnostics_});
    case Structure::Image: return image_block({key, entry, node, diagnostics_});
    case Structure::Boards:
    case Structure::Sheet:
      return form_block(std::get<Structure>(key.holds), {key, entry, node, diagnostics_});
    case Structure::Index: break;
  }
  return index_block(entry);
}

std::optional<Block> BlockReader::text_block(TextKind kind, const Options& options) {
  TextBlock block{kind};
  const char* main_key = block.is_heading() ? "title" : "text";
  block.text = options.prose(main_key);
  block.id = options.id();
  block.credit = options.prose(kind == TextKind::Quote ? "source" : "byline");
  block.running_title = options.prose("running-title");
  if (const YamlEntry* align = options.find("align"))
    block.alignment = keyword_value(*align, alignment_words, diagnostics_);
  if (const YamlEntry* numbered = options.find("numbered"))
    block.is_numbered = bool_value(*numbered, diagnostics_).value_or(true);
  if (!block.text.empty()) return block;
  if (options.entry.value.kind == YamlNode::Kind::Map) {
    report_bad_value(options.entry, fmt::format("text, or keys that have a \"{}\" among them", main_key),
                     "put the text in quotes if it starts with [, { or -, or has a colon in it",
                     diagnostics_);
  }
  return std::nullopt;
}

void BlockReader::add_entries(const YamlNode& node, int depth, bool numbered, ListBlock& list) {
  const YamlEntry* inner = node.entries.size() == 1 ? node.entries.data() : nullptr;
  if (inner != nullptr && depth >= 0 && is_one_of(inner->name, "list numbered-list") &&
      inner->value.kind == YamlNode::Kind::List) {
    add_entries(inner->value, depth, inner->name != "list", list);
  } else if (node.kind == YamlNode::Kind::Map) {
    diagnostics_.error(Code::BadValue, node.span(), "an entry of a list must be text",
                       "put it in quotes if it has a colon in it, or starts with {");
  } else if (node.kind == YamlNode::Kind::Scalar) {
    const auto before = std::find_if(list.entries.rbegin(), list.entries.rend(),
                                     [&](const ListBlock::Entry& entry) { return entry.depth <= depth; });
    if (before != list.entries.rend() && before->depth == depth && before->numbered != numbered)
      diagnostics_.error(Code::BadValue, node.span(),
                         "one entry cannot hold both a list with bullets and one with numbers",
                         "make the two of one kind");
    list.entries.push_back({with_blank_lines(node.text), std::max(depth, 0), numbered});
  } else if (depth + 1 >= deepest_list && !node.elements.empty()) {
    diagnostics_.error(Code::Limit, node.span(), "lists may be nested three deep",
                       "move these entries up a level");
  } else {
    for (const YamlNode& element : node.elements) add_entries(element, depth + 1, numbered, list);
  }
}

std::optional<Block> BlockReader::list_block(bool numbered, const Options& options) {
  ListBlock list;
  if (const YamlEntry* start = options.find("start"))
    list.first_number = int_value(*start, 0, 1'000'000, diagnostics_).value_or(1);
  if (const YamlEntry* items = options.find("items")) add_entries(items->value, -1, numbered, list);
  return list.entries.empty() ? std::nullopt : std::optional<Block>(std::move(list));
}

std::vector<SourceText> BlockReader::table_row(const YamlNode& node) {
  std::vector<SourceText> cells;
  if (node.kind != YamlNode::Kind::List) {
    diagnostics_.error(Code::BadValue, node.span(), "a row of a table must be a list of cells",
                       "write it as [Morphy, 1858, Paris]");
  }
  for (const YamlNode& cell : node.elements) {
    if (cell.kind == YamlNode::Kind::List || cell.kind == YamlNode::Kind::Map) {
      diagnostics_.error(Code::BadValue, cell.span(), "a cell of a table must be text",
                         "put it in quotes if it has a colon in it, or starts with [ or {");
    }
    cells.push_back(with_blank_lines(cell.text));
  }
  return cells;
}

void BlockReader::read_alignments(const YamlEntry& entry, TableBlock& table) {
  std::vector<std::string> words;
  for (const SourceText& text : text_list(entry, diagnostics_)) {
    for (const std::string_view word : split_words(text.value, ",")) {
      if (word.find_first_not_of("lcr") != std::string_view::npos) {
        words.emplace_back(word);
        continue;
      }
      for (const char letter : word) words.emplace_back(1, letter);
    }
  }
  const std::size_t columns = table.alignments.size();
  if (words.size() == 1) words.resize(columns, std::string(words.front()));
  if (words.size() != columns || !std::ranges::all_of(words, [](const std::string& word) {
        return column_alignment(word).has_value();
      })) {
    return diagnostics_.error(
        Code::BadValue, entry.value.span(),
        fmt::format("this table has {}, and needs one alignment for all or one for each",
                    counted(columns, "column")),
        "each is left, centre or right, as in [left, right]");
  }
  for (std::size_t column = 0; column < columns; ++column)
    table.alignments[column] = column_alignment(words[column]).value_or(Alignment::Left);
}

std::optional<Block> BlockReader::table_block(const Options& options) {
  TableBlock table{.id = options.id(), .caption = options.prose("caption"), .span = options.entry.key.span()};
  const YamlEntry* head = options.find("head");
  const YamlEntry* body = options.find("rows");
  if (body == nullptr || body->value.elements.empty()) {
    diagnostics_.error(Code::BadValue, table.span, "this table has no rows",
                       R"(give it "rows", each a list of cells such as [Morphy, 1858])");
    return std::nullopt;
  }
  table.has_head = head != nullptr;
  std::vector<const YamlNode*> rows;
  if (head != nullptr) rows.push_back(&head->value);
  for (const YamlNode& row : body->value.elements) rows.push_back(&row);
  // A comma in a cell would push the rest into the wrong columns, so a row that is too long is refused.
  const std::size_t columns = std::max<std::size_t>(rows.front()->elements.size(), 1);
  if (columns > limits::table_columns) {
    diagnostics_.error(Code::Limit, rows.front()->span(), "a table may have at most 30 columns",
                       "split it in two");
    return std::nullopt;
  }
  for (const YamlNode* row : rows) {
    std::vector<SourceText> cells = table_row(*row);
    if (cells.size() > columns && rows.front()->kind == YamlNode::Kind::List) {
      diagnostics_.error(Code::BadValue, row->span(),
                         fmt::format("this row has {} cells, and the first has {}", cells.size(), columns),
                         R"(put a cell in quotes if it has a comma in it; "" is an empty cell)");
    }
    cells.resize(columns);
    std::ranges::move(cells, std::back_inserter(table.cells));
  }
  table.alignments.resize(columns);
  for (std::size_t column = 0; column < columns; ++column)
    table.alignments[column] = usual_alignment(table, column);
  if (const YamlEntry* align = options.find("align")) read_alignments(*align, table);
  return table;
}

ImageFile BlockReader::image_file(const YamlEntry& entry) {
  ImageFile image{without_curly_quotes(text_value(entry, diagnostics_).value_or(SourceText{}))};
  const auto path = image.name.empty() ? std::nullopt : files_.resolve(image.name, diagnostics_);
  if (!path) return image;
  std::shared_ptr<const std::string>& known =
      images_[std::filesystem::path(*path).lexically_normal().string()];
  if (!known) {
    auto bytes = read_file(files_.world(), *path, limits::image_bytes);
    if (!bytes) {
      diagnostics_.error(Code::File, image.name.span(),
                         "cannot read " + in_quotes(image.name.value) + ": " + bytes.error().reason,
                         "check the file's name and its permissions");
    } else if (bytes->size() > limits::image_bytes ||
               image_bytes_ + bytes->size() > limits::all_image_bytes) {
      diagnostics_.error(Code::Limit, image.name.span(),
                         "an image may have at most 64 MB, and those of a document 1 GB together",
                         "scale it down, or save it as JPEG");
    } else {
      image_bytes_ += bytes->size();
      known = std::make_shared<const std::string>(std::move(*bytes));
    }
  }
  image.bytes = known;
  return image;
}

std::optional<Block> BlockReader::image_block(const Options& options) {
  const YamlEntry* file = options.find("file");
  if (file == nullptr || (file->value.kind == YamlNode::Kind::Scalar && bare_value(*file).empty())) {
    diagnostics_.error(Code::BadValue, options.entry.key.span(), "this image has no file",
                       R"(name a PNG, JPEG or SVG file with "file")");
    return std::nullopt;
  }
  ImageBlock image{options.id(), image_file(*file), options.prose("caption"), options.prose("alt")};
  if (const YamlEntry* width = options.find("width")) {
    if (const auto value = parse_image_width(bare_value(*width))) {
      image.width = {*value, width->value.span()};
    } else {
      report_bad_value(*width, "a width",
                       "write a length from 1mm to 2000mm, or a share of the column such as 60%",
                       diagnostics_);
    }
  }
  if (const YamlEntry* floats = options.find("float"))
    image.floats = bool_value(*floats, diagnostics_).value_or(true);
  return image;
}

std::optional<Block> BlockReader::form_block(Structure kind, const Options& options) {
  Diagnostics as_flag;
  const bool is_number = parse_int(bare_value(options.entry)).has_value();
  const std::optional<bool> wanted = is_number ? std::nullopt : bool_value(options.entry, as_flag);
  if (wanted == false) return std::nullopt;
  const auto read_number = [&](std::string_view name, int least, int most, int& number) {
    const YamlEntry* entry = options.find(name);
    if (entry != nullptr && !(wanted && entry == &options.entry))
      number = int_value(*entry, least, most, diagnostics_).value_or(number);
  };
  if (kind == Structure::Sheet) {
    ScoreSheet sheet;
    read_number("moves", 1, 300, sheet.moves);
    return sheet;
  }
  BlankBoards boards;
  read_number("count", 1, 144, boards.count);
  read_number("lines", 0, 20, boards.lines);
  return boards;
}

std::optional<Block> BlockReader::index_block(const YamlEntry& entry) {
  IndexBlock index;
  if (entry.value.kind == YamlNode::Kind::Empty) return index;
  Diagnostics as_flag;
  if (const auto wanted = bool_value(entry, as_flag))
    return *wanted ? std::optional<Block>(index) : std::nullopt;
  index.kinds.clear();
  for (const SourceText& word : text_list(entry, diagnostics_)) {
    if (const auto kind = find_keyword(index_kind_words, word.value)) {
      if (std::ranges::count(index.kinds, *kind) == 0) index.kinds.push_back(*kind);
    } else {
      diagnostics_.error(Code::BadValue, word.span(), "there is no index of " + in_quotes(word.value),
                         "write true for all, or some of themes, players, games and openings");
    }
  }
  return index.kinds.empty() ? std::nullopt : std::optional<Block>(std::move(index));
}

}  // namespace caxton
