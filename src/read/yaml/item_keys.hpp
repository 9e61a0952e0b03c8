/// The keys of an item: what each means, where it applies, and how it is read and written.
#pragma once

#include <span>

#include "document/item.hpp"
#include "read/yaml/syntax/tree.hpp"
#include "read/yaml/value_schema.hpp"

namespace caxton {

/// An item while its keys are being read.
struct ItemDraft {
  Item item;
  SourceText pgn;
  std::optional<Written<int>> game_number;
};

/// A set of item kinds.
class ItemKinds {
 public:
  constexpr ItemKinds(std::initializer_list<ItemKind> kinds) {
    for (const ItemKind kind : kinds) bits_ |= 1U << static_cast<unsigned>(kind);
  }
  [[nodiscard]] constexpr bool has(ItemKind kind) const {
    return (bits_ >> static_cast<unsigned>(kind) & 1) != 0;
  }

 private:
  unsigned bits_ = 0;
};

/// `Bare` is a number or a flag, which YAML writes without quotes.
enum class KeyForm : std::uint8_t { Scalar, Bare, List };

/// A key's value as an author would type it, or the elements of its list. None if it is as good as absent.
using KeyTexts = std::vector<SourceText>;

struct ItemKey {
  schema::Key about;
  ItemKinds kinds;
  void (*read)(const YamlEntry&, ItemDraft&, Diagnostics&);
  KeyTexts (*write)(const Item&) = [](const Item&) { return KeyTexts{}; };
  KeyForm form = KeyForm::Scalar;
  /// The text, for a key that holds markup. Null if the item has none.
  SourceText* (*prose)(Item&) = nullptr;
  bool is_alias = false;  ///< Another name of a key, which is never written.
  /// False for a key whose name other programs give to CSV columns with another meaning.
  bool is_column = true;

  /// An empty text clears the default. Any other key is as good as absent when it is left empty.
  [[nodiscard]] bool reads_empty() const {
    return (about.shape == schema::text || about.shape == schema::texts || about.name == "choices") &&
           about.name != "id" && about.name != "size";
  }
};

[[nodiscard]] std::span<const ItemKey> item_keys();

[[nodiscard]] bool is_valid_id(std::string_view id);
/// The same for an entry's value, which it reports if it is none.
bool check_id(const YamlEntry& entry, Diagnostics& diagnostics);

}  // namespace caxton
