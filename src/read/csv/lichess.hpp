/// What a row of the Lichess puzzle database means as an exercise.
#pragma once

#include "read/records/record.hpp"

namespace caxton {

/// Sets `moves` to the opponent's move, and the solution, goal, themes and difficulty.
void set_lichess_keys(Record& record, const SourceText& moves, const SourceText& themes,
                      std::optional<int> rating);

/// Whether a list of Lichess's tags has the theme, by its name there or by Caxton's. `theme` is in
/// `theme_form`.
[[nodiscard]] bool has_lichess_theme(std::string_view tags, std::string_view theme);

}  // namespace caxton
