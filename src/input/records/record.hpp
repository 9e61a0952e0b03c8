/// One game, line or row, said in the keys of an item.
#pragma once

#include "document/item.hpp"
#include "input/yaml/tree.hpp"

namespace caxton {

/// What the tags and opcodes start with that carry item keys through PGN and EPD: `CaxtonGoal`.
inline constexpr std::string_view own_tag_prefix = "Caxton";

struct Record {
  ItemKind kind = ItemKind::Exercise;
  YamlNode keys;  ///< A map, as if the item had been typed in a document.

  /// With no keys yet. `source` is the record's own text.
  explicit Record(const Source& source);

  /// Sets or replaces a key. An empty value sets nothing.
  void set(std::string_view key, SourceText value);
  void set(std::string_view key, std::vector<SourceText> values);
  /// A value that is not spelled out in the source, but follows from `cause`.
  void set(std::string_view key, std::string value, const SourceText& cause);
  void remove(std::string_view key);
  [[nodiscard]] bool has(std::string_view key) const { return keys.find(key) != nullptr; }

  /// Sets a key that the file names itself, in a tag or a column. A list has one value on each line.
  void set_named(std::string_view key, SourceText value);
  /// Takes a tag or opcode with `own_tag_prefix`, and says whether it is one.
  bool set_own_tag(std::string_view name, SourceText value);

  void fail(Code code, Span span, std::string message, std::string help, Diagnostics& diagnostics);
};

/// `part`, a view into the text of `source`, as a value.
[[nodiscard]] SourceText text_in(const Source& source, std::string_view part);
/// The same for what stands between the quotes of a PGN tag or an EPD operand. `\n` is a line end only in
/// the tags that Caxton writes.
[[nodiscard]] SourceText unescaped_text_in(const Source& source, std::string_view part, bool line_ends);

/// `piece`, a view into the value of `text`. Unlike `SourceText::part` it takes constant time, and so is
/// placed a little early if escapes come before it.
[[nodiscard]] SourceText piece_of(const SourceText& text, std::string_view piece);

/// Whether a tag or a column may set this item key. None may name another file.
[[nodiscard]] bool is_record_key(std::string_view key);
/// "CaxtonAfterCaption" for "after-caption".
[[nodiscard]] std::string own_tag_for(std::string_view key);

}  // namespace caxton
