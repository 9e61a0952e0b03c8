/// How hard to check, and with what.
#pragma once

#include <string>

namespace caxton {

struct CheckOptions {
  bool solve = true;            ///< Without it, moves are only checked for legality.
  double effort = 1;            ///< Multiplies the node budgets.
  std::string engine = "auto";  ///< "auto", "none" or a program's path.
  std::string cache_folder;     ///< For results and endgame tables. Empty for none.
  bool cache_results = true;
  unsigned jobs = 1;
};

}  // namespace caxton
