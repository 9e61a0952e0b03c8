/// What is known of each move that a pupil may try on a board.
#pragma once

#include "chess/position.hpp"
#include "document/flaw.hpp"

namespace caxton {

/// A position in which the pupil is to move. A legal move that is in none of its lists is not settled.
struct PlayNode {
  struct Way {
    Move move{};
    Move reply{};                     ///< Null if none is played.
    std::optional<std::size_t> next;  ///< Absent where the exercise is solved.
  };
  struct Miss {
    Move move{};
    Move reply{};  ///< Null if none is needed or known.
    Flaw flaw = Flaw::Other;
  };
  Position position;
  std::vector<Way> ways;   ///< At least one, and the key's is the first.
  std::vector<Move> also;  ///< They meet the goal, but no play is stored after them.
  std::vector<Miss> misses;
};

}  // namespace caxton
