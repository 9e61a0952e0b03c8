/// What any solver answers about a position, from a search up to a goal's judge.
#pragma once

#include <string>
#include <vector>

#include "chess/move.hpp"

namespace caxton {

enum class Answer : std::uint8_t { No, Yes, Unknown };

/// From the most certain to the least.
enum class Method : std::uint8_t { Rules, MateSearch, DrawSearch, EndgameTable, MaterialSearch, Engine };

struct SolverResult {
  Answer answer = Answer::Unknown;
  Method method = Method::Rules;
  bool exact = false;      ///< Yes or No holds against every defence.
  std::vector<Move> line;  ///< From the position asked about: the refutation, or the way to the goal.
  std::string reason;      ///< For No, what happens instead; for Unknown, why there is no answer.
  std::string help;
  bool falls_short = false;  ///< With Unknown: it was measured and misses the goal, but only narrowly.

  /// The first of `line`, or the null move.
  [[nodiscard]] Move move() const { return line.empty() ? Move{} : line.front(); }
  [[nodiscard]] bool yes() const { return answer == Answer::Yes; }
  [[nodiscard]] bool no() const { return answer == Answer::No; }
  [[nodiscard]] bool known() const { return answer != Answer::Unknown; }
};

/// `move` shows the answer, unless it is the null move.
[[nodiscard]] inline SolverResult answer_with(Answer answer, Move move) {
  return {.answer = answer, .line = move.is_null() ? std::vector<Move>() : std::vector{move}};
}

}  // namespace caxton
