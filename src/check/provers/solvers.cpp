#include "check/provers/solvers.hpp"

#include <fmt/format.h>

#include "solve/tablebase/dtm_tablebase.hpp"
#include "solve/tablebase/syzygy_tablebase.hpp"

namespace caxton {

CheckOptions with_tablebase(World& world, CheckOptions options) {
  if (options.tablebase) return options;
  options.tablebase = std::make_shared<DtmTablebase>(world);
  if (!options.syzygy.empty() && options.solve)
    options.tablebase = std::make_shared<SyzygyTablebase>(world, options.syzygy, options.tablebase);
  return options;
}

void Solvers::look_for_engine() {
  if (!engine_identity_.empty()) return;
  engine_identity_ = "none";
  const auto path = find_engine(world_, options_.engine);
  if (!path) return;
  engine_.emplace(world_, *path).use_syzygy(options_.syzygy);
  const FileStatus program = world_.status(*path);
  engine_identity_ = fmt::format("{} {} {}", *path, program.size, program.changed.time_since_epoch().count());
}

Engine* Solvers::engine() {
  look_for_engine();
  return engine_ ? &*engine_ : nullptr;
}

const std::string& Solvers::engine_identity() {
  look_for_engine();
  return engine_identity_;
}

}  // namespace caxton
