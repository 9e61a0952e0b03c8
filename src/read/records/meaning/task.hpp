/// Finds the task that a record states in words.
#pragma once

#include "document/goal.hpp"
#include "read/records/record.hpp"

namespace caxton {

struct RecordTask {
  std::optional<Goal> goal;
  std::optional<Colour> mover;
  SourceText cause;
};

/// Moves words that stand where they do not belong to the record's clues: a task after the FEN, in place of
/// the solution, or in place of the players. Then sets `players`, `title` and `place` from the names.
void sort_out_words(Record& record);

/// From the first of these that states one: a field, a comment, a label, the title, the event.
[[nodiscard]] RecordTask task_of(const Record& record, std::optional<Colour> turn);
/// Makes the task the goal, and takes the words that it repeats out of the comments and the title. `turn` is
/// the solver's side.
void set_task(Record& record, RecordTask task, std::optional<Colour> turn);

}  // namespace caxton
