/// What one thread keeps from item to item, such as its engine process. No verdict depends on it. Nothing is
/// looked for, started or loaded before it is needed.
#pragma once

#include "check/check_options.hpp"
#include "solve/tablebase/tablebase.hpp"
#include "solve/uci/engine.hpp"

namespace caxton {

class Solvers {
 public:
  Solvers(World& world, CheckOptions options)
      : world_(world), options_(with_tablebase(world, std::move(options))) {}

  [[nodiscard]] World& world() const { return world_; }
  [[nodiscard]] const CheckOptions& options() const { return options_; }
  [[nodiscard]] Tablebase& tablebase() const { return *options_.tablebase; }
  /// Null if none is wanted, or if `auto` finds none.
  [[nodiscard]] Engine* engine();
  /// Changes when the engine's program does. It is known without starting it.
  [[nodiscard]] const std::string& engine_identity();

 private:
  void look_for_engine();

  World& world_;
  CheckOptions options_;
  std::optional<Engine> engine_;
  std::string engine_identity_;  ///< Empty until it has been looked for.
};

}  // namespace caxton
