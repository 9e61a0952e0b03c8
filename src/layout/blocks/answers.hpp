/// The answer to an exercise, in words and moves.
#pragma once

#include "layout/edition.hpp"

namespace caxton {

/// "a)", "b)"
[[nodiscard]] std::string choice_label(std::size_t index);
/// As typed in a notation quiz or where it is not a move, and else in the document's notation.
[[nodiscard]] std::string choice_text(const Choice& choice, const CheckedItem& checked, MoveStyle style);

/// The solution with its main line in bold, any further keys, the author's `answer` and the source.
[[nodiscard]] RichText answer_text(std::size_t item, TypeRole role, const Edition& edition);

}  // namespace caxton
