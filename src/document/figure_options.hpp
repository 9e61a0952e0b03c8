/// How an author asks for a board to be shown.
#pragma once

#include <array>

#include "base/keywords.hpp"
#include "chess/square.hpp"

namespace caxton {

enum class View : std::uint8_t { White, Black, Solver };
inline constexpr auto view_words =
    std::to_array<Keyword<View>>({{"white", View::White}, {"black", View::Black}, {"solver", View::Solver}});

enum class Coordinates : std::uint8_t { None, Algebraic, Descriptive, Squares };
inline constexpr auto coordinates_words = std::to_array<Keyword<Coordinates>>({
    {"none", Coordinates::None},
    {"algebraic", Coordinates::Algebraic},
    {"descriptive", Coordinates::Descriptive},
    {"squares", Coordinates::Squares},
});

/// A rectangle of squares.
struct Crop {
  Square low = square_at(0, 0);   ///< The corner nearest a1.
  Square high = square_at(7, 7);  ///< The corner nearest h8.
};

}  // namespace caxton
