/// The text in braces, and the commands that chess programs put in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "notation/annotation.hpp"

namespace caxton {

/// Adds the remarks and diagrams of one comment to `annotations`, and its `[%cal]` and `[%csl]` commands to
/// `drawing`. `comment` is without its braces, and starts at `offset` of the text that is being read.
void read_comment(std::string_view comment, std::size_t offset, Annotations& annotations,
                  std::string& drawing);

/// A comment for other programs: `plain` is the remark without its markup, and `typed` follows in a command
/// that they skip. `read_comment` gives `typed` back, unless the words of `plain` have been edited.
[[nodiscard]] std::string plain_comment(std::string_view plain, std::string_view typed);

/// With one space between words, and a blank line between paragraphs.
[[nodiscard]] std::string tidied_remark(std::string_view remark);

/// Several comments taken as one.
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
