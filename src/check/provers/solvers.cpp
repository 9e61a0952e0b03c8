#include "check/provers/solvers.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "solve/tablebase/dtm_tablebase.hpp"
#include "solve/tablebase/syzygy_tablebase.hpp"

namespace caxton {

CheckOptions with_tablebase(CheckOptions options) {
  if (options.tablebase) return options;
  options.tablebase = std::make_shared<DtmTablebase>(options.cache_folder, options.jobs);
  if (!options.syzygy.empty() && options.solve)
    options.tablebase = std::make_shared<SyzygyTablebase>(options.syzygy, options.tablebase);
  return options;
}

void Solvers::look_for_engine() {
  if (!engine_identity_.empty()) return;
  engine_identity_ = "none";
  const auto path = find_engine(options_.engine);
  if (!path) return;
  engine_.emplace(*path).use_syzygy(options_.syzygy);
  std::error_code ignored;
  const auto changed = std::filesystem::last_write_time(*path, ignored).time_since_epoch();
  engine_identity_ = fmt::format("{} {} {}", *path, std::filesystem::file_size(*path, ignored),
                                 static_cast<std::int64_t>(changed.count()));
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
