/// The nodes of exercises, figures, games and movies.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

[[nodiscard]] ExerciseGroup exercise_group(ItemRange exercises, ContentContext& context);
/// One figure for each item, or two for an example.
[[nodiscard]] FigureGroup figure_group(const ItemBlock& block, ContentContext& context);
/// `anchor` is that of the heading. A game that starts from the board `last_shown` does not draw it again.
[[nodiscard]] GameNode game_node(ItemIndex item, std::string anchor, const std::optional<Board>& last_shown,
                                 ContentContext& context);
/// Without its moves.
[[nodiscard]] GameNode game_head(ItemIndex item, std::string anchor, ContentContext& context);

struct SolitaireNodes {
  GameNode opening;
  TableNode guesses;
  ExerciseGroup scoring;
};

[[nodiscard]] SolitaireNodes solitaire_nodes(ItemIndex item, std::string anchor, ContentContext& context);
/// Where the guessing starts.
[[nodiscard]] std::optional<Diagram> solitaire_diagram(ItemIndex item, const ContentContext& context);
/// The moves of the game, with their points. Without `shows_moves`, somebody reads them out.
[[nodiscard]] TableNode guess_table(ItemIndex item, bool shows_moves, const ContentContext& context);
[[nodiscard]] MovieNode movie_node(ItemIndex item, std::string anchor, ContentContext& context);

}  // namespace caxton
