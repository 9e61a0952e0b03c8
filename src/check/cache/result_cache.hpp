/// Caches the judgement of each exercise in a small file, so that it is not solved again.
#pragma once

#include "check/goals/exercise.hpp"
#include "check/provers/solvers.hpp"

namespace caxton {

/// From the cache, or else by solving it.
[[nodiscard]] Judgement solve_or_load(const Exercise& exercise, Solvers& solvers);

/// Whether solving it is sure to cost less than looking for its file.
[[nodiscard]] bool is_always_quick(const Exercise& exercise);
/// Whether reading its file would cost less than solving it again.
[[nodiscard]] bool is_worth_keeping(const Judgement& judgement);

/// The cache file for everything that a judgement depends on. How and where the moves are written is no part
/// of that, since faults point at moves by their number.
class ResultFile {
 public:
  /// The exercise must outlive it.
  ResultFile(const Exercise& exercise, const CheckOptions& options, std::string_view engine);

  /// Nothing if it is missing or damaged.
  [[nodiscard]] std::optional<Judgement> load() const;
  void store(const Judgement& judgement) const;

 private:
  const Exercise& exercise_;
  std::string key_;
  std::string path_;
};

}  // namespace caxton
