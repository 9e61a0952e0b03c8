/// Writes items as a person would type them in a document.
#pragma once

#include "document/item.hpp"

namespace caxton {

/// The item as an element of a list that is not indented: "- fen: …\n  goal: …\n".
[[nodiscard]] std::string yaml_item(const Item& item);

/// The exercises as a list that is indented by `columns`, with no blank lines.
[[nodiscard]] std::string yaml_list(const std::vector<Item>& exercises, std::size_t columns);
/// The lines that set it for the page and for the moves, which English does not need.
[[nodiscard]] inline std::string language_setting(Language language) {
  const std::string code(keyword_for(language_words, language));
  return language == Language::English ? "" : "language: " + code + "\ninput-language: " + code + "\n";
}
/// `settings` are whole lines, to follow the title.
[[nodiscard]] std::string yaml_document(std::string title, std::string settings,
                                        const std::vector<Item>& exercises);

/// Joins items into a document. It holds only a limited number of them at a time.
class YamlDocumentWriter {
 public:
  /// `only_exercises` says that any other kind of item that comes late will do as an exercise.
  /// `settings` are whole lines, to follow the title.
  YamlDocumentWriter(std::string title, bool only_exercises, std::string settings = {});

  /// `item` is from `yaml_item`.
  void add(ItemKind kind, std::string item);
  /// Whether there is enough for `take` to be worth calling.
  [[nodiscard]] bool full() const;
  /// The text so far. It must be called when full, and once more at the end.
  [[nodiscard]] std::string take();

 private:
  enum class ValueShape : std::uint8_t { Open, Exercises, Content };

  std::string title_;
  bool only_exercises_;
  std::string settings_;
  ValueShape shape_ = ValueShape::Open;
  std::vector<std::pair<ItemKind, std::string>> items_;
  std::size_t bytes_ = 0;
  std::optional<ItemKind> last_kind_;
};

}  // namespace caxton
