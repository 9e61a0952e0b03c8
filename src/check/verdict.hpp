/// How far a claim is known to be true, and what was found on the way.
#pragma once

#include <array>

#include "base/keywords.hpp"
#include "notation/score.hpp"
#include "solve/solver_result.hpp"

namespace caxton {

/// From worst to best.
enum class Verdict : std::uint8_t { Failed, Unverified, Unchecked, Legal, Trusted, Supported, Proved };

inline constexpr auto verdict_words = std::to_array<Keyword<Verdict>>({
    {"proved", Verdict::Proved},
    {"supported", Verdict::Supported},
    {"trusted", Verdict::Trusted},
    {"legal", Verdict::Legal},
    {"unverified", Verdict::Unverified},
    {"failed", Verdict::Failed},
    {"unchecked", Verdict::Unchecked},
});

inline constexpr auto method_words = std::to_array<Keyword<Method>>({
    {"rules", Method::Rules},
    {"mate-search", Method::MateSearch},
    {"draw-search", Method::DrawSearch},
    {"endgame-table", Method::EndgameTable},
    {"material-search", Method::MaterialSearch},
    {"engine", Method::Engine},
});

/// For each kind of piece, how many the solver gains on the other side. A Knight for a Bishop is no change.
using Trade = ByRole<int>;

/// A move that fails, and the play that shows it.
struct FailedTry {
  std::size_t ply = 0;  ///< Of the main line's move that it would replace.
  std::vector<Move> moves;
};

/// The work behind a verdict.
struct Effort {
  std::uint64_t nodes = 0;
  int depth = 0;       ///< In plies: the least depth of the bounded searches that the verdict rests on.
  std::string engine;  ///< Its name and version, if one was asked.
};

}  // namespace caxton
