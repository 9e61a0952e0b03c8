/// The words of a key that say what is won, and how.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

/// "the Queen for a Knight". Empty for a trade that takes too many words.
[[nodiscard]] std::string trade_in_words(Trade trade, const ContentContext& context);

/// "The Knight forks King and Queen." Empty where the main line shows no tactic for certain.
[[nodiscard]] std::string explanation(const Score& solution, Colour solver, const ContentContext& context);

}  // namespace caxton
