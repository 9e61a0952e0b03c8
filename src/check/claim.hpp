/// Holds one item's goal and solution against the solvers.
#pragma once

#include <memory>

#include "check/check_options.hpp"
#include "check/checked.hpp"
#include "check/goals/exercise.hpp"
#include "document/goal.hpp"
#include "document/item.hpp"
#include "notation/read/reader.hpp"

namespace caxton {

class Toolbox;

/// What one thread keeps from item to item, such as its engine process. No verdict depends on it.
class Solvers {
 public:
  explicit Solvers(const CheckOptions& options);
  ~Solvers();

  [[nodiscard]] const CheckOptions& options() const;
  [[nodiscard]] Toolbox& toolbox();
  /// From the cache, or else by solving it.
  [[nodiscard]] Outcome solve(const Exercise& exercise);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct PosedQuestion {
  const Item& item;   ///< For its solution, choices, themes and `unique`, and for where its goal stands.
  Position position;  ///< After `given`.
  std::optional<Goal> goal;
  ReadOptions reading;
  bool descriptive = false;  ///< The moves that led here were written in descriptive notation.
};

/// Reads the solution and the choices, settles the goal and checks the themes.
[[nodiscard]] CheckedQuestion settle(const PosedQuestion& question, Solvers& solvers,
                                     Diagnostics& diagnostics);

}  // namespace caxton
