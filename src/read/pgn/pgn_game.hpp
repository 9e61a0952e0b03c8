/// One game of a PGN file as an item.
#pragma once

#include "read/records/record.hpp"

namespace caxton {

/// A game with a FEN is taken for an exercise whose solution is its moves, until it is interpreted. Any other
/// is a game.
[[nodiscard]] Record parse_pgn_game(const Source& source, Diagnostics& diagnostics);

enum class GameOrigin : std::uint8_t { Start, SetPosition, Caxton };
[[nodiscard]] GameOrigin origin_of_game(std::string_view game);

/// Empty if the game has none.
[[nodiscard]] SourceText pgn_tag_of(const Source& source, std::string_view lower_case_name);
[[nodiscard]] inline SourceText fen_tag_of(const Source& source) { return pgn_tag_of(source, "fen"); }
/// What follows the game's tags.
[[nodiscard]] SourceText movetext_of(const Source& source);

}  // namespace caxton
