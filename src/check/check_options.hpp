/// How hard to check, and with what.
#pragma once

#include <memory>
#include <string>

namespace caxton {

class Tablebase;
class World;

struct CheckOptions {
  bool solve = true;            ///< Without it, moves are only checked for legality.
  double effort = 1;            ///< Multiplies the node budgets.
  std::string engine = "auto";  ///< "auto", "none" or a program's path.
  std::string syzygy;           ///< Folders of Syzygy tables, parted by colons. Empty for none.
  bool cache_results = true;
  unsigned jobs = 1;
  /// Shared by every thread and every check that gets a copy of these options. If it is null, a check loads
  /// tables for itself and drops them at its end.
  std::shared_ptr<Tablebase> tablebase;
};

/// The same options with Caxton's own tables and the user's, unless they have a tablebase already. No table
/// is loaded yet.
[[nodiscard]] CheckOptions with_tablebase(World& world, CheckOptions options);

}  // namespace caxton
