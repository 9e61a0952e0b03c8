/// Scores for the tests of notation.
#pragma once

#include "notation/read/reader.hpp"
#include "notation/write/writer.hpp"
#include "support/positions.hpp"

namespace caxton::test {

/// An empty FEN is the start of a game.
inline Position start_at(std::string_view fen) { return fen.empty() ? Position() : position_of(fen); }

/// The tree in algebraic notation, and then each fault: "1. e4 | warning wrong-mark at e4+".
inline std::string outcome_of(std::string_view text, std::string_view fen = "",
                              Language language = Language::English) {
  const ScoreReading reading = read_score(text, start_at(fen), {language});
  std::string outcome = write_score(reading.score, {});
  for (const Fault& fault : reading.faults) {
    outcome.append(" | ").append(name_of(fault.severity)).append(" ").append(name_of(fault.code));
    outcome.append(" at ").append(fault.where.of(text));
  }
  return outcome;
}

}  // namespace caxton::test
