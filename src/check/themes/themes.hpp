/// Checks that a solution shows the themes that are named for it.
#pragma once

#include "base/diagnostic.hpp"
#include "check/provers/solvers.hpp"
#include "document/goal.hpp"
#include "notation/score.hpp"

namespace caxton {

/// The tactic that a key may state for this theme.
[[nodiscard]] std::optional<TacticKind> tactic_named(std::string_view theme);
/// Whether the line would pass for a theme of that tactic.
[[nodiscard]] bool allows_tactic(const Position& start, std::span<const Move> line, Colour solver,
                                 TacticKind kind);

/// Reports each known theme that the main line does not show for `solver`. Other themes are not checked.
void check_themes(std::span<const SourceText> themes, const Score& solution, Colour solver, Solvers& solvers,
                  Diagnostics& diagnostics);

}  // namespace caxton
