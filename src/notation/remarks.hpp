/// The text in braces, and the commands that chess programs put in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace caxton {

/// All the remarks that stand at one place in a score.
struct Remarks {
  std::string text;  ///< On one line, and without any `[%…]` command: clocks and evaluations are dropped.
  std::string drawing;   ///< The `[%cal]` and `[%csl]` commands.
  bool diagram = false;  ///< `{diagram}`, or the `[#]` of ChessBase.

  /// `remark` is without its braces.
  void add(std::string_view remark);
};

/// The arrows and circles of a drawing, as a document writes marks: "arrow e2 e4 green".
[[nodiscard]] std::vector<std::string> drawn_marks(std::string_view drawing);

/// Adds the words of `more` to `text`, each after one space.
void append_words(std::string& text, std::string_view more);

}  // namespace caxton
