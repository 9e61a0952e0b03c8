/// A game as the finder needs it: its moves, and what its file says about them.
#pragma once

#include "base/diagnostic.hpp"
#include "read/records/record.hpp"

#include "chess/position.hpp"

namespace caxton {

struct PlayedMove {
  Position before;
  Move move{};                 ///< Null in the game's last position.
  std::optional<int> score;    ///< The file's `%eval` of `before`, in centipawns for the side to move.
  bool is_marked_bad = false;  ///< With `?` or `??`.
  Move better{};               ///< The start of the variation that the file gives for such a move.
};

struct PlayedGame {
  std::size_t number = 0;  ///< In its file, from 1.
  ByColour<std::string> names;
  std::string place;
  std::string year;
  std::string address;
  bool is_cut_short = false;      ///< Its file has moves after the last that could be read.
  std::vector<PlayedMove> moves;  ///< With one more for the last position. Empty if it cannot be read.
};

/// `source` is the text of one PGN game. With a faulty move, the game has the moves before it.
[[nodiscard]] PlayedGame played_game(const Source& source, const Record& record, Diagnostics& diagnostics);

/// Whether each word of `asked` is a word of `name`, whatever their order, case and accents.
[[nodiscard]] bool is_same_player(std::string_view asked, std::string_view name);

}  // namespace caxton
