/// Who played a game, and where.
#pragma once

#include "check/checked.hpp"

namespace caxton {

/// White's and Black's names, if `players` has two.
[[nodiscard]] std::vector<std::string> player_names(const std::string& text);
/// The same as they are printed.
[[nodiscard]] inline std::vector<std::string> player_names(const Item& item, Language language) {
  return player_names(plain_text(item.players, language));
}
/// What there is to say of a game besides its two players' names.
[[nodiscard]] Prose occasion_of(const Item& item, const CheckedItem& checked, Language language);

}  // namespace caxton
