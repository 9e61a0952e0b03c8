/// Reads blocks and their items into a document, and follows includes.
#pragma once

#include <unordered_map>

#include "document/document.hpp"
#include "input/file_access.hpp"
#include "input/item_reader.hpp"
#include "input/records/records.hpp"

namespace caxton {

class ContentReader {
 public:
  ContentReader(Document& document, FileAccess& files, Diagnostics& diagnostics, int first_number);

  /// The `defaults`, `input-language`, `exercises` and `content` of one file. Its items are taken out of
  /// the tree as they are read, so that a large file is not held twice.
  void read_file_content(YamlNode& top, ItemDefaults defaults);

  /// A PGN, EPD or CSV file. `head` is what has been read of it already, if it is a pipe.
  void read_record_file(const std::string& path, RecordFormat format, std::string head,
                        const ItemDefaults& defaults);
  /// Names the item that a diagnostic stands in, where whoever reported it could not know.
  void attribute_diagnostics();

 private:
  void read_block(YamlNode& node, const ItemDefaults& defaults);
  void read_list(YamlEntry& entry, ItemKind kind, const ItemDefaults& defaults);
  void read_items(std::span<YamlNode> nodes, ItemKind kind, const ItemDefaults& defaults);
  void include(const YamlEntry& entry, const ItemDefaults& defaults);
  void include_yaml(const Source& source, const ItemDefaults& defaults);
  /// Gives the item its number and, if it has none, its id.
  void enrol(Item& item, Span id_span, Diagnostics& found);

  /// The lines of a file that an item takes.
  struct Extent {
    std::size_t item;
    int last_line;
  };

  Document& document_;
  FileAccess& files_;
  Diagnostics& diagnostics_;
  EnumArray<ItemKind, int, all_item_kinds.size()> next_number_;
  std::unordered_map<std::string, Span> ids_;
  std::vector<std::filesystem::path> open_files_;
  PgnLibrary games_;
  std::vector<Extent> extents_;
  std::size_t included_files_ = 0;
  std::size_t included_bytes_ = 0;
};

/// The tree of a document file, if it is a map of known keys or a list, in a format that is understood.
[[nodiscard]] std::optional<YamlNode> parse_document_tree(const Source& source, Diagnostics& diagnostics);

}  // namespace caxton
