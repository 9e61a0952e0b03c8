/// An exercise that was found in a game.
#pragma once

#include "check/provers/solvers.hpp"
#include "document/goal.hpp"
#include "find/played_game.hpp"

namespace caxton {

enum class FindKind : std::uint8_t { Attack, Defend };

struct Finding {
  std::size_t ply = 0;  ///< Its position's place among the game's moves.
  Goal goal;
  std::vector<Move> solution;
  std::string theme;  ///< Empty if it has none.
  int difficulty = 1;
  Move refutation{};  ///< Of the move that was played, where the task is to defend.
};

/// As an author would type it: "win a piece".
[[nodiscard]] std::string in_words(const Goal& goal);

/// What these sides could have played in a game. It does not depend on other games, and is cached.
/// Nothing if the engine has failed, and `failure` then says how.
[[nodiscard]] std::optional<std::vector<Finding>> find_in_game(const PlayedGame& game, ByColour<bool> sides,
                                                               FindKind kind, Solvers& solvers,
                                                               std::string& failure);

}  // namespace caxton
