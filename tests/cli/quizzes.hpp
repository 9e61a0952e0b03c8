/// Small documents for tests that run the program.
#pragma once

#include <doctest/doctest.h>

#include "support/process.hpp"

namespace caxton::test {

inline const std::string sound_quiz = R"(title: Two Mates
exercises:
  - {id: rook, fen: 6k1/5ppp/8/8/8/8/8/R5K1 w - -, goal: mate in 1, solution: Ra8#, answer: Quite airless.}
  - {id: fool, moves: f3 e5 g4, goal: mate in 1, caption: "Unlike {ref rook}."}
)";
inline const std::string faulty_quiz =
    sound_quiz + "  - {id: slip, moves: e4 e5, goal: mate in 1, solution: Qh5}\n";

inline bool mentions(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

/// Runs a command that must succeed, and gives what it printed.
inline std::string output_of(const Scratch& scratch, const std::string& command) {
  const Outcome outcome = run(scratch, "set -eo pipefail; " + command);
  INFO(command, "\n", outcome.out, outcome.err);
  CHECK(outcome.status == 0);
  return outcome.out;
}

}  // namespace caxton::test
