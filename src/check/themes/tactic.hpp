/// The one tactic that a key may state in words. These tests are strict where those of themes are generous: a
/// theme only has to be allowed, but a tactic is printed.
#pragma once

#include "notation/score.hpp"

namespace caxton {

enum class TacticKind : std::uint8_t {
  Fork,
  Pin,
  Skewer,
  Discovery,
  DoubleCheck,
  BackRankMate,
  SmotheredMate,
  Promotion,
  Sacrifice
};

struct Tactic {
  TacticKind kind;
  Role piece;               ///< The solver's. For a promotion, what the Pawn becomes.
  Role first = Role::King;  ///< Of the defender's pieces: the larger in a fork, or the one in front.
  Role second = Role::King;
};

/// From the main line, which must be sound.
[[nodiscard]] std::optional<Tactic> tactic_of(const Score& solution, Colour solver);

}  // namespace caxton
