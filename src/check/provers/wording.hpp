/// Moves as messages quote them.
#pragma once

#include "check/goals/judge.hpp"

namespace caxton {

/// "1...Kg8"
[[nodiscard]] std::string numbered(const Position& position, Move move, MoveStyle style);
/// "1...Kg8 2. Rc8+", cut short if it is long.
[[nodiscard]] std::string numbered(const Position& position, std::span<const Move> line, MoveStyle style);
/// The cursor's last move, with the reply that it answers: "2. Ra8 (after 1...Kh6)".
[[nodiscard]] std::string last_move_in_context(const LineCursor& cursor, MoveStyle style);
/// Moves from one position: "Nd6, Rg7 and 3 more moves".
[[nodiscard]] std::string some_moves(const Position& position, std::span<const Move> moves, MoveStyle style);

}  // namespace caxton
