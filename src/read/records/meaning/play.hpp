/// A record's moves played on its board, as far as deciding what it means needs them.
#pragma once

#include "document/goal.hpp"
#include "notation/score.hpp"
#include "read/records/record.hpp"

namespace caxton {

struct RecordPlay {
  Score solution;  ///< It starts where the question is asked, and has no moves if the record gives none.
  std::vector<Score> history;
};

/// Nothing if the position or a move is faulty, which is reported when the item is checked.
[[nodiscard]] std::optional<RecordPlay> play_record(const Record& record, Language language);

}  // namespace caxton
