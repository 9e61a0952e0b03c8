#include "check/cache/result_cache.hpp"
#include "check/claim.hpp"
#include "check/goals/goals.hpp"

namespace caxton {

struct Solvers::State : Toolbox {
  using Toolbox::Toolbox;
};

Solvers::Solvers(const CheckOptions& options) : state_(std::make_unique<State>(options)) {}
Solvers::~Solvers() = default;

const CheckOptions& Solvers::options() const { return state_->options(); }

Toolbox& Solvers::toolbox() { return *state_; }

Outcome Solvers::solve(const Exercise& exercise) {
  std::optional<ResultFile> file;
  if (options().cache_results && !options().cache_folder.empty() && !is_always_quick(exercise)) {
    file.emplace(exercise, options(), state_->engine_identity());
    if (auto known = file->load()) return std::move(*known);
  }
  Inquiry inquiry(*state_, exercise.style);
  Outcome outcome = solve_exercise(exercise, inquiry);
  // What an engine's fault has touched may come out otherwise next time.
  if (file && !inquiry.engine_trouble && is_worth_keeping(outcome)) file->store(outcome);
  return outcome;
}

}  // namespace caxton
