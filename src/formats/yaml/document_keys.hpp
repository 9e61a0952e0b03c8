/// The keys of a document, and the kinds of block.
#pragma once

#include <span>

#include "document/document.hpp"
#include "formats/yaml/value_schema.hpp"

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

struct BlockKey {
  schema::Key about;
  std::variant<TextKind, ItemKind, ListOf, Insert, Inclusion> holds;
};

[[nodiscard]] std::span<const BlockKey> block_keys();

}  // namespace caxton
