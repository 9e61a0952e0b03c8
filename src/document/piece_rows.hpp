/// A board drawn in text, as eight rows of letters and dots.
#pragma once

#include "base/diagnostic.hpp"
#include "chess/board.hpp"

namespace caxton {

/// Puts the pieces on `board`. Rows are parted by line ends or slashes, or by spaces where YAML has folded
/// them into one line. Rank numbers, a row of file letters and a frame may stand around them.
[[nodiscard]] std::vector<Fault> read_rows(std::string_view text, Board& board);

}  // namespace caxton
