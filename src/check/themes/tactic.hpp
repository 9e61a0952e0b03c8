/// The tactics that a key may state in words. These tests are strict where those of themes are generous: a
/// theme only has to be allowed, but a tactic is printed.
#pragma once

#include "document/goal.hpp"
#include "notation/score.hpp"

namespace caxton {

struct Tactic {
  TacticKind kind;
  Role piece;               ///< The solver's. For a promotion, what the Pawn becomes.
  Role first = Role::King;  ///< Of the defender's pieces: the larger in a fork, or the one in front.
  Role second = Role::King;
  std::optional<Square> unguarded;  ///< Where a pin keeps the only guard from taking.
};

/// The first of that kind in a sound line that is said to have one. One that wins a piece there comes first.
[[nodiscard]] std::optional<Tactic> tactic_in(const Position& start, std::span<const Move> line,
                                              Colour solver, TacticKind kind);

/// The pattern of a short mate, or else what the solver's first move does.
[[nodiscard]] std::optional<Tactic> point_of(const Position& start, std::span<const Move> line,
                                             Colour solver);

}  // namespace caxton
