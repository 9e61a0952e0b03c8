/// Tells whether a text or a mark gives away a move.
#pragma once

#include "chess/position.hpp"
#include "document/marks/mark.hpp"
#include "notation/notation.hpp"

namespace caxton {

/// Where `text` names one of `keys`, which are legal in `position`: "1. Ne7+", "Kt-K7ch", "♘e7", "d5e7",
/// "Knight to e7". Letters are read in `language` and in English, and in any other language where those
/// make no move of them. A move that is numbered for the other side or for another turn does not count.
[[nodiscard]] std::optional<TextRange> find_key_in_text(std::string_view text, const Position& position,
                                                        std::span<const Move> keys,
                                                        Language language = Language::English);

/// Whether the mark is an arrow from the move's first square to its last.
[[nodiscard]] bool mark_shows_move(const Mark& mark, Move move);

}  // namespace caxton
