/// Who played a game, and where.
#pragma once

#include "check/checked.hpp"

namespace caxton {

/// White's and Black's names, if `players` has two.
[[nodiscard]] std::vector<std::string> player_names(const Item& item);
/// What there is to say of a game besides its two players' names.
[[nodiscard]] Prose occasion_of(const Item& item, const CheckedItem& checked);

}  // namespace caxton
