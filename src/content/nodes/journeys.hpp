/// A `route` or a `capture all` as a task, with every way that is as good as the key's.
#pragma once

#include "content/play.hpp"
#include "document/goal.hpp"
#include "notation/notation.hpp"

namespace caxton {

/// `answer` has the squares of one way. Nothing if there is none.
[[nodiscard]] std::optional<Task> journey_task(const Claim& claim, const Board& board,
                                               std::span<const Square> answer, MoveStyle style);

}  // namespace caxton
