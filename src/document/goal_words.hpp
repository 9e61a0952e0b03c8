/// Reduces a goal's wording to the few words that carry its meaning.
#pragma once

#include <vector>

#include "chess/piece.hpp"

namespace caxton {

struct GoalWords {
  /// Each part between two "or"s, in stems and digits: "Mates in two moves" is `mate 2 move`.
  std::vector<std::vector<std::string>> alternatives;
  std::optional<Colour> on_move;  ///< "White to play"
  std::optional<Colour> subject;  ///< The first side that is named in any other way.
  bool possessive = false;        ///< It is named as an owner: "Black's Queen".
};

[[nodiscard]] GoalWords goal_words(std::string_view text);

}  // namespace caxton
