/// The words with which books end a line: "and wins a Rook", "mit Damengewinn".
#pragma once

#include "notation/read/syntax/scanner.hpp"

namespace caxton {

/// Takes such a phrase in any language, without its full stop. It ends before anything that could be a move,
/// however badly typed. What it means is not settled here.
bool take_closing_words(Scanner& at);

}  // namespace caxton
