/// Tells a record that is a game or a figure from one that is an exercise.
#pragma once

#include "formats/records/record.hpp"
#include "notation/score.hpp"

namespace caxton {

/// Whether moves from a set position, for which no task is stated, are a game and not a solution.
[[nodiscard]] bool is_played_game(const Clues& clues, const Score& score);
void make_game(Record& record);

/// Makes a figure of a board that lacks a King, unless it is more likely a faulty exercise.
bool make_figure_if_kingless(Record& record, Diagnostics& diagnostics);

}  // namespace caxton
