/// Reads one item over the defaults that are in force.
#pragma once

#include "base/enum_array.hpp"
#include "read/records/record_languages.hpp"
#include "read/yaml/item_keys.hpp"

namespace caxton {

/// What each kind of item is before its own keys are read.
class ItemDefaults {
 public:
  ItemDefaults();
  /// Lays a `defaults` entry over these.
  void add(const YamlEntry& defaults, Diagnostics& diagnostics);
  void set_move_language(Language language);
  /// What the command line and the document's `language` say.
  void set_record_languages(const RecordLanguages& languages) { record_languages_ = languages; }
  [[nodiscard]] const RecordLanguages& record_languages() const { return record_languages_; }

  [[nodiscard]] const ItemDraft& operator[](ItemKind kind) const { return drafts_[kind]; }

  /// The entries that made it so, in order.
  [[nodiscard]] std::span<const YamlEntry> entries(ItemKind kind) const { return entries_[kind]; }

 private:
  EnumArray<ItemKind, ItemDraft, all_item_kinds.size()> drafts_;
  EnumArray<ItemKind, std::vector<YamlEntry>, all_item_kinds.size()> entries_;
  RecordLanguages record_languages_;
};

/// `node` is a map of item keys, or by itself a FEN or moves.
[[nodiscard]] ItemDraft read_item(const YamlNode& node, ItemKind kind, const ItemDefaults& defaults,
                                  Diagnostics& diagnostics);

/// Warns that a key does not apply to this kind of item.
void report_idle_key(const YamlEntry& entry, ItemKind kind, Diagnostics& diagnostics);
/// Reports keys that contradict each other, and a missing position. `node` holds the keys as they were named.
void finish_item(const YamlNode& node, ItemDraft& draft, Diagnostics& diagnostics);

/// One of the `parts` of `whole`: a map of the keys of a question, or by itself a goal.
[[nodiscard]] Item read_part(const YamlNode& node, const Item& whole, char letter, Diagnostics& diagnostics);

}  // namespace caxton
