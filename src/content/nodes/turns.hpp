/// One turn of a pupil on a web page's board, with an answer for every move that he may try.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

/// Why a move is none of those that a goal such as `all checks` lists.
[[nodiscard]] PlayNode::Miss miss_of(const Position& position, const Claim& claim, Move move);

/// Only the moves of a line of play are numbered.
[[nodiscard]] Task::Turn turn_of(const PlayNode& node, MoveStyle style, bool is_numbered = true);

/// For a goal whose `keys` are all the moves that meet it.
[[nodiscard]] Task::Turn turn_among(const Position& position, const Claim& claim, std::span<const Move> keys,
                                    MoveStyle style);

}  // namespace caxton
