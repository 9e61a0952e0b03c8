#include "read/yaml/content_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <map>
#include "base/files.hpp"
#include "base/limits.hpp"
#include "read/markdown/markdown_document.hpp"
#include "read/yaml/document_keys.hpp"
#include "read/yaml/document_tree.hpp"
#include "read/yaml/syntax/values.hpp"
#include "read/yaml/twins.hpp"

namespace caxton {

ItemRegistry::ItemRegistry(std::vector<Item>& items, int first_number, Diagnostics& diagnostics)
    : items_(items), diagnostics_(diagnostics) {
  next_number_.values.fill(1);
  next_number_[ItemKind::Exercise] = first_number;
}

void ItemRegistry::register_item(Span id_span, int last_line, Diagnostics found) {
  Item& item = items_[extents_.size()];
  extents_.push_back({extents_.size(), last_line});
  const ItemKind series = item.kind() == ItemKind::Example ? ItemKind::Figure : item.kind();
  item.number = item.is_later_part() ? next_number_[series] - 1 : next_number_[series]++;
  if (item.part != 0 && !item.id.empty()) item.id += {'-', item.part};
  if (item.id.empty())
    item.id = series == ItemKind::Exercise ? item.printed_number()
                                           : fmt::format("{}-{}", name_of(series), item.number);
  const auto claim_id = [&](const std::string& id) {
    const auto [first, is_new] = ids_.try_emplace(id, id_span);
    if (is_new || first->second.source == nullptr) return false;
    const Place place = first->second.source->place(first->second.range);
    found.error(Code::DuplicateId, id_span,
                fmt::format("the item at {}:{} has the id {} too", place.file, place.line, in_quotes(id)),
                "give one of them another; an item without an id has its number as one");
    return true;
  };
  if (!claim_id(item.id) && item.is_first_part()) claim_id(std::string(item.whole_id()));
  item.damaged |= found.has_errors();
  diagnostics_.append(found, item.id, name_of(item.kind()));
}

void ItemRegistry::attribute_diagnostics() {
  if (diagnostics_.all().empty()) return;
  std::map<std::pair<std::string_view, int>, Extent> by_start;
  for (const Extent& extent : extents_) {
    const Span& span = items_[extent.item].span;
    if (span.source == nullptr) continue;
    const auto [entry, is_new] =
        by_start.try_emplace({span.source->name(), span.source->line_at(span.range.begin)}, extent);
    if (!is_new) entry->second.last_line = 0;  // Items that share a line cannot be told apart by it.
  }
  Diagnostics named;
  for (Diagnostic diagnostic : diagnostics_.all()) {
    auto holder = by_start.upper_bound({diagnostic.place.file, diagnostic.place.line});
    if (diagnostic.item.empty() && holder != by_start.begin() &&
        (--holder)->first.first == diagnostic.place.file &&
        diagnostic.place.line <= holder->second.last_line) {
      diagnostic.item = items_[holder->second.item].id;
      diagnostic.item_kind = name_of(items_[holder->second.item].kind());
    }
    named.add(std::move(diagnostic));
  }
  diagnostics_ = std::move(named);
}

ContentReader::ContentReader(Document& document, FileAccess& files, Diagnostics& diagnostics,
                             int first_number)
    : document_(document),
      files_(files),
      diagnostics_(diagnostics),
      games_(files),
      blocks_(files, diagnostics),
      registry_(document.items, first_number, diagnostics) {}

void ContentReader::read_file_content(YamlNode& top, ItemDefaults defaults) {
  open_files_.emplace_back(top.text.source->name());
  std::optional<Language> letters;
  if (const YamlEntry* language = top.find("input-language"))
    letters = keyword_value(*language, language_words, diagnostics_).value_or(Language::English);
  if (open_files_.size() == 1 && defaults.record_languages().letters)
    letters = defaults.record_languages().letters;
  if (letters) {
    defaults.set_move_language(*letters);
    if (open_files_.size() == 1) document_.move_language = *letters;
  }
  if (const YamlEntry* entry = top.find("variant")) {
    YamlEntry as_default;
    as_default.value.entries.push_back(*entry);
    defaults.add(as_default, diagnostics_);
  }
  if (const YamlEntry* entry = top.find("defaults")) defaults.add(*entry, diagnostics_);
  FilteredIncludes filtered(top, defaults, files_, diagnostics_);
  filtered_.push_back(&filtered);
  read_items(top.elements, ItemKind::Exercise, defaults);
  for (YamlEntry& entry : top.entries) {
    if (entry.name == "exercises") read_list(entry, ItemKind::Exercise, defaults);
    if (entry.name != "content") continue;
    if (entry.value.kind != YamlNode::Kind::List) {
      report_bad_value(entry, "a list of blocks", "start each block with a dash, as in \"- text: ...\"",
                       diagnostics_);
    }
    for (YamlNode& block : entry.value.elements) {
      if (stopped_) break;
      const Span span = block.span();
      read_block(block, defaults);
      check_limits(span);
    }
  }
  filtered_.pop_back();
  open_files_.pop_back();
}

void ContentReader::read_block(YamlNode& node, const ItemDefaults& defaults) {
  if (const YamlEntry* fence = node.find(fenced_records_key))
    return read_record_file(InputFile(*fence->value.text.source), RecordFormat::Pgn, defaults);
  if (node.kind == YamlNode::Kind::Scalar || node.kind == YamlNode::Kind::List) {
    const BlockKey* key = key_named(block_keys(), keyword_form(node.text.value));
    if (const Insert* insert = key != nullptr ? std::get_if<Insert>(&key->holds) : nullptr) {
      add_insert(*insert, node.span());
    } else if (key != nullptr && key->about.name == "index") {
      document_.blocks.emplace_back(IndexBlock{});
    } else if (key != nullptr && key->about.name == "blank-boards") {
      document_.blocks.emplace_back(BlankBoards{});
    } else if (key != nullptr && key->about.name == "score-sheet") {
      document_.blocks.emplace_back(ScoreSheet{});
    } else {
      diagnostics_.error(Code::BadValue, node.span(), "a block needs a key that says what it is",
                         "write, for one, \"- text: ...\"");
    }
  }
  const BlockKey* first = nullptr;
  for (const YamlEntry& entry : node.entries) {
    if (first == nullptr) first = key_named(block_keys(), entry.name);
  }
  for (YamlEntry& entry : node.entries) {
    if (stopped_) break;
    if (first != nullptr && first->has_option_beside(entry.name)) continue;
    const BlockKey* key = key_named(block_keys(), entry.name);
    if (key == nullptr) {
      std::vector<std::string> known = key_names(block_keys());
      if (first != nullptr) std::ranges::move(key_names(first->options), std::back_inserter(known));
      report_stray_key(entry, known, "a block", diagnostics_);
      continue;
    }
    if (key != first) {
      diagnostics_.error(Code::BadValue, entry.key.span(), "a block has one key, and this is a second",
                         "put a dash before it, to start a new block");
    }
    read_entry(*key, entry, node, defaults);
  }
}

void ContentReader::read_entry(const BlockKey& key, YamlEntry& entry, const YamlNode& node,
                               const ItemDefaults& defaults) {
  if (const auto* list = std::get_if<ListOf>(&key.holds)) {
    read_list(entry, list->kind, defaults);
  } else if (const auto* insert = std::get_if<Insert>(&key.holds)) {
    if (entry.value.kind == YamlNode::Kind::Empty || bool_value(entry, diagnostics_).value_or(false))
      add_insert(*insert, entry.key.span());
  } else if (const auto* kind = std::get_if<ItemKind>(&key.holds)) {
    if (entry.value.kind == YamlNode::Kind::Map || entry.value.kind == YamlNode::Kind::Scalar) {
      const std::size_t first = document_.items.size();
      read_items(std::span(&entry.value, 1), *kind, defaults);
      if (key.about.name == "solitaire" && document_.items.size() > first &&
          !document_.items.back().game().solitaire)
        document_.items.back().edit<GameSettings>().solitaire.emplace();
    } else {
      report_bad_value(entry, "one item", "put its keys on the lines below, indented further than this key",
                       diagnostics_);
    }
  } else if (std::holds_alternative<Inclusion>(key.holds)) {
    for (const YamlEntry& option : entry.value.entries) {
      if (key_named<BlockOption>(key.options, option.name) == nullptr)
        report_unknown_key(option, key_names(key.options), "an include", diagnostics_);
    }
    include(node, defaults);
  } else if (std::optional<Block> block = blocks_.read(key, entry, node)) {
    document_.blocks.push_back(std::move(*block));
  }
}

void ContentReader::add_insert(Insert insert, Span span) {
  if (insert == Insert::MainMatter && std::exchange(has_main_matter_, true))
    return diagnostics_.error(Code::BadValue, span, "the main matter has begun already",
                              "remove one of the two");
  document_.blocks.emplace_back(insert);
}

void ContentReader::read_list(YamlEntry& entry, ItemKind kind, const ItemDefaults& defaults) {
  if (entry.value.kind != YamlNode::Kind::List) {
    report_bad_value(entry, "a list of items",
                     "start each item with a dash and a space, as in \"- fen: ...\"", diagnostics_);
  }
  read_items(entry.value.elements, kind, defaults);
  entry.value.elements = std::vector<YamlNode>();
}

void ContentReader::read_items(std::span<YamlNode> nodes, ItemKind kind, const ItemDefaults& defaults) {
  const std::size_t first = document_.items.size();
  if (first == 0) document_.items.reserve(nodes.size());
  for (YamlNode& node : nodes) {
    if (stopped_) break;
    if (node.kind == YamlNode::Kind::Empty) continue;  // A dash that nothing follows.
    Diagnostics found;
    ItemDraft draft = read_item(node, kind, defaults, found);
    if (!draft.pgn.empty())
      games_.fill(draft.item, draft.pgn, draft.game_number ? draft.game_number->value : 1, found,
                  defaults.record_languages());
    if (!draft.item.after.empty() && draft.item.moves.empty() && !found.has_errors()) {
      found.error(Code::BadValue, draft.item.after.span(), "there are no moves to stop in",
                  R"(give the item "moves" or "pgn", or remove "after")");
    }

    add_item(std::move(draft.item), node, std::move(found));
    node = {};
  }
  if (document_.items.size() > first)
    document_.blocks.emplace_back(ItemBlock{kind, {ItemIndex{first}, ItemIndex{document_.items.size()}}});
}

/// Or one item for each of its parts or twins.
void ContentReader::add_item(Item item, const YamlNode& node, Diagnostics found) {
  const auto add = [&](Item one) {
    const YamlEntry* id = node.find("id");
    const Span span = document_.items.emplace_back(std::move(one)).span;
    registry_.register_item(id != nullptr ? id->value.span() : span, node.text.source->line_at(node.last),
                            std::exchange(found, {}));
    check_limits(span);
  };
  const YamlEntry* parts = node.find("parts");
  if (parts == nullptr || parts->value.elements.empty() || item.kind() != ItemKind::Exercise ||
      found.has_errors()) {
    if (parts != nullptr && !item.has_board() && !found.has_errors())
      found.error(Code::BadValue, item.span, "this item has no position",
                  R"(give it "fen", "moves" or "pieces")");
    for (Item& twin : with_twins(std::move(item))) add(std::move(twin));
    return;
  }
  char letter = 'A';
  for (const YamlNode& part : parts->value.elements) add(read_part(part, item, letter++, found));
}

void ContentReader::read_record_file(InputFile file, RecordFormat format, const ItemDefaults& defaults) {
  add_records(read_records(std::move(file), format, files_, diagnostics_, defaults));
}

void ContentReader::add_records(std::vector<Item> items) {
  const std::size_t first = document_.items.size();
  if (first == 0 &&
      std::ranges::all_of(items, [](const Item& item) { return item.question().twins.empty(); })) {
    document_.items = std::move(items);
  } else {
    for (Item& item : items)
      std::ranges::move(with_twins(std::move(item)), std::back_inserter(document_.items));
  }
  for (std::size_t index = first; index < document_.items.size(); ++index) {
    Item& item = document_.items[index];
    // Other programs do not keep their names apart, and a repeated one is no fault of the position.
    if (const std::string name = item.id; registry_.has(name) && !item.is_later_part())
      item.id = fmt::format("{}-{}", name, index - first + 1);
    registry_.register_item(item.span, std::numeric_limits<int>::max(), {});
    auto* run = index == first ? nullptr : &std::get<ItemBlock>(document_.blocks.back());
    if (run != nullptr && run->kind == item.kind() &&
        (item.kind() == ItemKind::Exercise || item.kind() == ItemKind::Figure)) {
      ++run->items.end;
    } else {
      document_.blocks.emplace_back(ItemBlock{item.kind(), {ItemIndex{index}, ItemIndex{index + 1}}});
    }
  }
}

void ContentReader::include(const YamlNode& block, const ItemDefaults& defaults) {
  const YamlEntry* file = include_option(block, "file");
  const YamlEntry& entry = file != nullptr ? *file : *block.find("include");
  const SourceText name = without_curly_quotes(entry.value.text);
  if (name.empty()) return report_bad_value(entry, "a file's name", "write it after the colon", diagnostics_);
  for (; filtered_.back()->chooses(block) && items_in_used_positions_ < document_.items.size();
       ++items_in_used_positions_) {
    if (const auto position = placement_key(document_.items[items_in_used_positions_]))
      used_positions_.insert(*position);
  }
  if (filtered_.back()->chooses(block)) return add_records(filtered_.back()->take(block, used_positions_));
  const auto refuse = [&](std::string message, std::string help) {
    diagnostics_.error(Code::Limit, name.span(), std::move(message), std::move(help));
  };
  if (++included_files_ > limits::included_files)
    return stop(name.span(), "the includes come to more than 10,000 files",
                "look for a file that is included many times");
  if (open_files_.size() > limits::nesting)
    return refuse("the includes are nested more than 64 deep", "include the files side by side");
  const auto path = files_.resolve(name, diagnostics_);
  if (!path) return;
  if (std::any_of(open_files_.begin(), open_files_.end(),
                  [&](const std::string& open) { return is_same_file(files_.world(), open, *path); })) {
    return refuse(in_quotes(name.value) + " includes itself, by way of this line", "remove this include");
  }
  if (const auto format = record_format_of_name(*path)) {
    read_record_file({files_.world(), *path}, *format, defaults);
    return check_limits(name.span());
  }
  const Source* source = files_.load(name, diagnostics_);
  if (source == nullptr) return;
  included_bytes_ += source->text().size();
  if (included_bytes_ > limits::yaml_bytes)
    return stop(name.span(), "the includes come to more than 64 MB of YAML and Markdown",
                "look for a file that is included many times, or split the document");
  include_document(*source, defaults);
}

void ContentReader::stop(Span span, std::string message, std::string help) {
  if (!std::exchange(stopped_, true))
    diagnostics_.error(Code::Limit, span, std::move(message), std::move(help));
}

void ContentReader::check_limits(Span last_read) {
  for (; diagnostics_counted_ < diagnostics_.all().size(); ++diagnostics_counted_)
    errors_ += diagnostics_.all()[diagnostics_counted_].severity == Severity::Error ? 1 : 0;
  if (errors_ > limits::errors)
    stop(last_read, "the document has more than 100,000 errors, so the rest is not read",
         "correct the first ones; most will have one cause");
  if (document_.items.size() > limits::items || document_.blocks.size() > 2 * limits::items)
    stop(last_read, "a document may have at most 250,000 items and 500,000 blocks", "split it into several");
}

/// The file's own title and introduction head its part. How pages look is set by the including document.
void ContentReader::include_document(const Source& source, const ItemDefaults& defaults) {
  std::optional<YamlNode> top = has_markdown_ending(source.name())
                                    ? read_markdown(source, files_, diagnostics_).top
                                    : parse_document_tree(source, diagnostics_);
  if (!top) return;
  for (const auto& [key, kind] : {std::pair{"title", TextKind::Heading},
                                  {"subtitle", TextKind::Subheading},
                                  {"intro", TextKind::Plain}}) {
    const YamlEntry* entry = top->find(key);
    SourceText text = entry != nullptr ? prose_value(*entry, diagnostics_) : SourceText{};
    const auto* last = document_.blocks.empty() ? nullptr : std::get_if<TextBlock>(&document_.blocks.back());
    if (text.empty() || (last != nullptr && last->text.value == text.value)) continue;
    document_.blocks.emplace_back(TextBlock{kind, std::move(text)});
  }
  read_file_content(*top, defaults);
}

}  // namespace caxton
