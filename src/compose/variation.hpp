/// The same exercise mirrored or with its colours swapped, for the versions of a class set.
#pragma once

#include "check/checked.hpp"

namespace caxton {

struct Symmetry {
  bool mirrored = false;  ///< The wings change places.
  bool swapped = false;   ///< The colours do.
};

/// The exercise under as much of `wanted` as leaves its chess and its words true: a right to castle or a
/// caption about the King-side rules out the mirror, and one about Black the swap. Nothing if neither is
/// possible. It is no longer a position from a game, so it loses its source. It has yet to be checked.
[[nodiscard]] std::optional<Item> varied(const Item& item, const CheckedItem& checked, Symmetry wanted);

}  // namespace caxton
