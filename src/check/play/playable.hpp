/// Gives each exercise of a document the tree in which a web page looks up a pupil's moves.
#pragma once

#include "check/check_document.hpp"

namespace caxton {

/// Fills in `CheckedQuestion::play`, from the cache where it can. The result is the same for any number of
/// jobs.
void add_play_trees(World& world, CheckedFile& file, const CheckOptions& options);

}  // namespace caxton
