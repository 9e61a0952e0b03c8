/// The line on a terminal that tells how far long work has come.
#pragma once

#include "base/world.hpp"

namespace caxton {

/// On standard error, once the work has gone on for a while with nothing printed.
void show_progress(Stage stage, std::size_t done, std::size_t total);
/// Until the next work starts. It must be called before anything is printed.
void wipe_progress();

}  // namespace caxton
