/// A game or a movie as something to step through on a web page.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

[[nodiscard]] ShownMove shown_move(const Position& position, Move move, MoveStyle style);

/// Null unless the content is for the web, and the game has moves. It fills in the context's `steps`.
[[nodiscard]] std::shared_ptr<const Replay> replay_of(ItemIndex item, ContentContext& context);

}  // namespace caxton
