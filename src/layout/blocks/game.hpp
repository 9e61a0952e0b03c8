/// A game: the players' names over its score, which notes and diagrams break into.
#pragma once

#include "layout/edition.hpp"

namespace caxton {

[[nodiscard]] Galley set_game(std::size_t item, Points width, const Edition& edition);

}  // namespace caxton
