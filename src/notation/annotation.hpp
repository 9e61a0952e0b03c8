/// What an author writes between the moves of a score.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/source.hpp"

namespace caxton {

struct Annotation {
  enum class Kind : std::uint8_t {
    Evaluation,  ///< "±", "and wins a Rook". More moves may follow.
    Remark,
    Diagram,
    Variation,
    Ending,  ///< "Resigns", "1-0"
  };

  Kind kind = Kind::Remark;
  /// A remark has its line ends, and spaces in place of any `[%…]` command, so it lines up with `where`.
  std::string text;
  TextRange where;            ///< In the text that was read. Empty for what Caxton supplied.
  std::size_t variation = 0;  ///< Of a variation: its index among the move's alternatives.
  int glyph = 0;              ///< The number of a sign that was typed as `$20`. Several numbers share a sign.

  [[nodiscard]] bool is_remark() const { return kind == Kind::Remark; }
  [[nodiscard]] bool is_outcome() const { return kind == Kind::Evaluation || kind == Kind::Ending; }
};

/// In the order in which they were typed.
using Annotations = std::vector<Annotation>;

[[nodiscard]] bool has_kind(std::span<const Annotation> annotations, Annotation::Kind kind);
/// The words of all the remarks, on one line.
[[nodiscard]] std::string remark_words(std::span<const Annotation> annotations);

}  // namespace caxton
