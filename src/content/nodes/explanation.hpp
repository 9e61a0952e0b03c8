/// The words of a key that say what is won, and how.
#pragma once

#include "content/nodes/context.hpp"

namespace caxton {

/// "the Queen for a Knight". Empty for a trade that takes too many words.
[[nodiscard]] std::string trade_in_words(Trade trade, const ContentContext& context);

/// "The Knight forks King and Queen." It is about the item's own themes where the main line shows them, and
/// else about the first move. Empty where nothing is certain. The question must have a solution.
[[nodiscard]] std::string explanation(const Item& item, const CheckedQuestion& question,
                                      const ContentContext& context);

/// "Not b) 1. Qh7+? Kxh7", for one of the question's `refutations`. `start` counts where there is no
/// solution.
[[nodiscard]] Text refutation_sentence(const FailedTry& failed, const CheckedQuestion& question,
                                       const Position& start, const ContentContext& context);

}  // namespace caxton
