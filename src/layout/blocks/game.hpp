/// A game: the players' names over its score, which notes and diagrams break into.
#pragma once

#include "layout/context.hpp"

namespace caxton {

[[nodiscard]] Galley set_game(const GameNode& game, Points width, const LayoutContext& context);

}  // namespace caxton
