/// The tactical patterns that one of the solver's moves can show.
#pragma once

#include <span>

#include "chess/position.hpp"

namespace caxton {

/// One of the solver's moves, with the rest of the line.
struct SolverMove {
  Position before;
  Move move;
  Position after;
  std::span<const Move> rest;
  bool is_key = false;

  [[nodiscard]] Colour us() const { return before.turn(); }
};

[[nodiscard]] bool forks(const SolverMove& step);
/// Makes a pin, or uses one.
[[nodiscard]] bool pins(const SolverMove& step);
[[nodiscard]] bool skewers(const SolverMove& step);
[[nodiscard]] bool discovers_attack(const SolverMove& step);
[[nodiscard]] bool discovers_check(const SolverMove& step);
/// Takes, drives off, blocks or draws away a piece that guards something.
[[nodiscard]] bool removes_guard(const SolverMove& step);
/// Gives up material, or offers it.
[[nodiscard]] bool sacrifices(const SolverMove& step);
/// Mates on the back rank. Where the line stops short of a mate, threatens to, or would after a capture.
[[nodiscard]] bool uses_back_rank(const SolverMove& step);
[[nodiscard]] bool smothers(const SolverMove& step);

}  // namespace caxton
