/// Holds a statement to the positions that it may be about.
#pragma once

#include "check/provers/solve_context.hpp"
#include "check/verdict.hpp"
#include "document/claims/statement.hpp"

namespace caxton {

struct Scene {
  std::vector<Position> shown;     ///< A message speaks of the first.
  std::vector<Position> near;      ///< Those a move or two away that the text may tell of too.
  bool may_tell_any_move = false;  ///< As a caption may, which stands under the position before it.
};

/// Why a `Fact::Lead` is false where `of` has that lead, if it is.
[[nodiscard]] std::optional<std::string> refute_lead(const Statement& statement, Trade lead, Colour of);

/// Why the statement is false in all of the scene, if it is. Not for a `Fact::Result`.
[[nodiscard]] std::optional<std::string> refute_fact(const Statement& statement, const Scene& scene,
                                                     SolveContext& context);

}  // namespace caxton
