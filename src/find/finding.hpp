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
  bool has_other_keys = false;
};

/// As an author would type it: "win a piece".
[[nodiscard]] std::string in_words(const Goal& goal);

/// The most moves of a solution at each level. At the first, each oversight is an exercise too.
inline constexpr std::array<std::size_t, 3> most_moves_by_level{2, 3, 6};
inline constexpr int highest_level = 3;

/// What these sides could have played in a game. It does not depend on other games, and is cached.
/// Nothing if the engine has failed, and `failure` then says how.
[[nodiscard]] std::optional<std::vector<Finding>> find_in_game(const PlayedGame& game, ByColour<bool> sides,
                                                               FindKind kind, int level, Solvers& solvers,
                                                               std::string& failure);

}  // namespace caxton
