/// Diagrams that teach: figures, the A and B of an example, and the frames of a movie.
#pragma once

#include "layout/grid.hpp"

namespace caxton {

/// One cell for each figure, and two for each example.
[[nodiscard]] std::vector<Cell> figure_cells(const ItemBlock& block, const Edition& edition);
/// Whether a column holds them: in one row, or one under the other if they are no more than a pair.
[[nodiscard]] bool fit_in_column(std::span<const Cell> cells, Points width, const Edition& edition);
[[nodiscard]] Galley set_in_column(std::span<const Cell> cells, Points width, const Edition& edition);

/// The item's board after some of its moves, with the arrows that a PGN drew at the last of them.
[[nodiscard]] Cell cell_at(std::size_t item, const Position& position, const Ply& last,
                           const Edition& edition);

/// A movie's frames, with its players on the plate.
[[nodiscard]] GridMatter movie_matter(std::size_t item, const Edition& edition);

/// White's and Black's names, if `players` has two.
[[nodiscard]] std::vector<std::string> player_names(const Item& item);
/// What there is to say of a game besides its two players' names.
[[nodiscard]] Prose occasion_of(const Item& item, const CheckedItem& checked);

}  // namespace caxton
