/// The `board` section of a template: how diagrams look.
#pragma once

#include "document/figure_options.hpp"

namespace caxton {

struct BoardStyle {
  Coordinates coordinates = Coordinates::None;
  bool turn_sign = false;  ///< A sign beside the board shows the side to move.
};

}  // namespace caxton
