/// How far a claim is known to be true, and what was found on the way.
#pragma once

#include <array>

#include "base/keywords.hpp"
#include "notation/score.hpp"

namespace caxton {

/// From worst to best.
enum class Verdict : std::uint8_t { Failed, Unverified, Legal, Supported, Proved };

inline constexpr auto verdict_words = std::to_array<Keyword<Verdict>>({
    {"proved", Verdict::Proved},
    {"supported", Verdict::Supported},
    {"legal", Verdict::Legal},
    {"unverified", Verdict::Unverified},
    {"failed", Verdict::Failed},
});

enum class Method : std::uint8_t { Rules, MateSearch, DrawSearch, EndgameTable, MaterialSearch, Engine };

inline constexpr auto method_words = std::to_array<Keyword<Method>>({
    {"rules", Method::Rules},
    {"mate-search", Method::MateSearch},
    {"draw-search", Method::DrawSearch},
    {"endgame-table", Method::EndgameTable},
    {"material-search", Method::MaterialSearch},
    {"engine", Method::Engine},
});

/// One of an exercise's `choices`.
struct Choice {
  std::string text;  ///< As typed; printed so in a `notation` quiz.
  Move move{};       ///< Null where the text is not one legal move.
  bool right = false;
};

/// What the report and the answer key say about a claim.
struct Settlement {
  Method method = Method::Rules;
  std::uint64_t nodes = 0;
  int depth = 0;       ///< In plies, of a bounded search.
  std::string engine;  ///< Its name and version, if one was asked.

  /// The author's tree, completed where it stops short, or else the one that was found. That of a
  /// `threat` starts with the solver on the move.
  std::optional<Score> solution;
  /// Every first move known to meet the goal. For an `all …` goal, the whole answer.
  std::vector<Move> keys;
  std::optional<bool> yes;  ///< The answer to a yes-or-no question.
  std::vector<Choice> choices;
};

}  // namespace caxton
