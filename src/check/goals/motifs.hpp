/// The tactical patterns that one of the solver's moves can show.
#pragma once

#include <span>

#include "chess/position.hpp"

namespace caxton {

/// One of the solver's moves, with the rest of the line.
struct Stroke {
  Position before;
  Move move;
  Position after;
  std::span<const Move> rest;
  bool is_key = false;

  [[nodiscard]] Colour us() const { return before.turn(); }
};

[[nodiscard]] bool forks(const Stroke& stroke);
/// Makes a pin, or uses one.
[[nodiscard]] bool pins(const Stroke& stroke);
[[nodiscard]] bool skewers(const Stroke& stroke);
[[nodiscard]] bool discovers_attack(const Stroke& stroke);
[[nodiscard]] bool discovers_check(const Stroke& stroke);
/// Takes, drives off, blocks or draws away a man that has a duty.
[[nodiscard]] bool removes_guard(const Stroke& stroke);
/// Gives up material, or offers it.
[[nodiscard]] bool sacrifices(const Stroke& stroke);
/// Mates on the back rank. Where the line stops short of a mate, threatens to, or would after a capture.
[[nodiscard]] bool uses_back_rank(const Stroke& stroke);
[[nodiscard]] bool smothers(const Stroke& stroke);

}  // namespace caxton
