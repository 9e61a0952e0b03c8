/// What a search may spend. When that runs out, its answer is Unknown.
#pragma once

#include <cstdint>

#include "solve/solver_result.hpp"

namespace caxton {

/// Counts nodes, never time, so that a search gives the same answer on every machine.
class Budget {
 public:
  explicit Budget(std::uint64_t nodes) : limit_(nodes) {}

  void spend(std::uint64_t nodes = 1) { spent_ += nodes; }
  /// From now on, allows `nodes` more.
  void renew(std::uint64_t nodes) { limit_ = spent_ + nodes; }
  /// Allows this many in all.
  void end_at(std::uint64_t nodes) { limit_ = nodes; }
  [[nodiscard]] bool exhausted() const { return spent_ >= limit_; }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] std::uint64_t left() const { return exhausted() ? 0 : limit_ - spent_; }

 private:
  std::uint64_t limit_;
  std::uint64_t spent_ = 0;
};

}  // namespace caxton
