/// Reads one clause as a task or an outcome.
#pragma once

#include "document/claims/claim_words.hpp"
#include "document/claims/stated_claim.hpp"

namespace caxton {

struct ClauseReading {
  StatedClaim claim;      ///< Its form, claims and sides.
  std::size_t words = 0;  ///< How many words state it. The rest tell the means: "with a fork".
};

/// Nothing unless every word is part of the claim or of its means.
[[nodiscard]] std::optional<ClauseReading> read_clause(std::span<const ProseWord> words, Language language);

}  // namespace caxton
