/// Cards and slides. Each of their faces holds one cell, with its board as large as its words allow.
#pragma once

#include "layout/grid/row.hpp"

namespace caxton {

/// Each cell on a page of its own.
void set_slides(std::span<const Cell> cells, PageFlow& flow, const LayoutContext& context);

/// Each exercise, and then its answer if it has one.
void set_slides(const ExerciseGroup& group, PageFlow& flow, const LayoutContext& context);

/// Sheets of cards with cut marks. If they have answers, each sheet starts on an odd page, and the next has
/// the backs with left and right exchanged.
void set_cards(const ExerciseGroup& group, PageFlow& flow, const LayoutContext& context);

}  // namespace caxton
