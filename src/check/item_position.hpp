/// Sets up an item's board and plays its moves, up to the point where the question is asked.
#pragma once

#include "base/diagnostic.hpp"
#include "document/goal.hpp"
#include "document/item.hpp"
#include "document/twin_change.hpp"
#include "notation/score.hpp"

namespace caxton {

struct ItemPosition {
  std::optional<Setup> diagram;  ///< Absent if the item's text gives no board.
  /// The moves that lead to the diagram, and then the given ones. Empty if the position is refused.
  std::vector<Score> history;
  std::vector<TwinChange> changes;  ///< Those that a twin has made.
  bool has_given = false;           ///< The last score is that of `given`.
  bool turn_is_stated = false;      ///< In the FEN, or with `to-move`.

  /// After all the moves. With `legal: false` or a beginner's goal, it may be a teaching position.
  [[nodiscard]] std::optional<Position> position() const;
};

/// Whether the title or the caption may say who moves, where no key does.
enum class Captions : std::uint8_t { Ignore, Read };

/// Works out who is to move from all that the item says, and reports where that disagrees.
[[nodiscard]] ItemPosition set_up_position(const Item& item, const std::optional<Goal>& goal,
                                           Diagnostics& diagnostics, Captions captions = Captions::Ignore);

}  // namespace caxton
