/// Holds every line of a solution, its rivals and its choices to one goal.
#pragma once

#include "check/provers/inquiry.hpp"

namespace caxton {

/// `solver` is the side whose moves are judged. A missing solution is found, and a short one completed.
[[nodiscard]] Outcome examine(const Exercise& exercise, Judge& judge, Colour solver, Inquiry& inquiry);

/// With those of its variations.
[[nodiscard]] std::size_t count_plies(const Line& line);

}  // namespace caxton
