/// The names of files, ranks and squares.
#pragma once

#include "diagram/geometry.hpp"
#include "diagram/label_outlines.hpp"

namespace caxton {

/// Descriptive ranks are counted on the left for the player at the bottom, and on the right for the other.
/// `Squares` puts the near player's name at the foot of each square, and the other's upside down at its head.
void draw_coordinates(const BoardGeometry& board, Notation era, Ink ink, LabelOutlines& labels,
                      std::vector<DisplayItem>& out);

}  // namespace caxton
