/// One game of a PGN file as an item.
#pragma once

#include "input/records/record.hpp"

namespace caxton {

/// A game with a FEN is an exercise: its moves are the solution, and the comment before them the caption.
/// Any other is a game.
[[nodiscard]] Record parse_pgn_game(const Source& source, Diagnostics& diagnostics);

/// Empty if the game has none.
[[nodiscard]] SourceText fen_tag_of(const Source& source);
/// What follows the game's tags.
[[nodiscard]] SourceText movetext_of(const Source& source);

}  // namespace caxton
