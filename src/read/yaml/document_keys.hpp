/// The keys of a document, and the kinds of block.
#pragma once

#include <span>

#include "document/document.hpp"
#include "read/yaml/value_schema.hpp"

namespace caxton {

/// The newest `format` that this release reads.
inline constexpr int document_format = 1;

struct DocumentKey {
  schema::Key about;
  SourceText Document::*text = nullptr;  ///< Where it goes, if it is plain text for readers.
};

[[nodiscard]] std::span<const DocumentKey> document_keys();

/// A block that holds a list of items.
struct ListOf {
  ItemKind kind;
};
/// A block that names another file.
struct Inclusion {};

/// A block that `BlockReader` reads, and that is not one text.
enum class Structure : std::uint8_t { List, NumberedList, Table, Image, Index, Boards, Sheet };

struct BlockOption {
  schema::Key about;
  std::string_view same_as;  ///< The option that it is another name for.
};

struct BlockKey {
  schema::Key about;
  std::variant<TextKind, Structure, ItemKind, ListOf, Insert, Inclusion> holds;
  /// The keys of its map. A value that is no map stands for the first.
  std::vector<BlockOption> options;

  /// All options but the first may also stand beside the block's key.
  [[nodiscard]] bool has_option_beside(std::string_view name) const {
    return !options.empty() && key_named(std::span(options).subspan(1), name) != nullptr;
  }
};

[[nodiscard]] std::span<const BlockKey> block_keys();

}  // namespace caxton
