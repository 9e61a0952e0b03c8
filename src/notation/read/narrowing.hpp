/// From a written move to the legal moves that it may mean, and from several of those to one.
#pragma once

#include "notation/read/matcher.hpp"
#include "notation/read/syntax/parser.hpp"

namespace caxton {

struct Candidate {
  Move move{};
  const Spelling* spelling = nullptr;
  Fit fit = Fit::Exact;
  MarkTruth truth = MarkTruth::True;
};

/// The readings of a move, narrowed by its check mark. The move before it ended at offset `previous_end`.
[[nodiscard]] std::vector<Candidate> candidates_of(const Spellings& spellings, const TrackedPosition& tracked,
                                                   std::size_t previous_end = 0);

/// Narrows by the moves that follow. One of these serves a whole score, and bounds the work spent on it.
class LookAhead {
 public:
  enum class Status : std::uint8_t {
    Played,      ///< One candidate is left, or the whole line can be played after each that is.
    FailsLater,  ///< Those left are the ones that get furthest.
    GaveUp,
  };

  /// Keeps the candidates after which most of `rest` can be played, with the fewest warnings.
  Status narrow(std::vector<Candidate>& candidates, const TrackedPosition& tracked,
                std::span<const ParsedMove> rest);

 private:
  std::size_t positions_left_ = 100'000;
};

}  // namespace caxton
