/// Pieces that are listed by side or drawn in rows, as a board.
#pragma once

#include "base/diagnostic.hpp"
#include "chess/board.hpp"
#include "document/item.hpp"

namespace caxton {

/// A list is in algebraic notation ("Kg1 Qd1 a2 b2", "Pawns a2, b2") with the letters of `language`, or in
/// descriptive notation from that side's own edge ("K at KKt1, Ps at KR2, KKt2"). Rows run from the eighth
/// rank down, in FEN letters or figurines and dots. Every fault is reported, and then there is no board.
/// Whether the pieces make a legal position is not asked.
[[nodiscard]] std::optional<Board> read_pieces(const PieceLists& pieces, Language language,
                                               Diagnostics& diagnostics);

}  // namespace caxton
