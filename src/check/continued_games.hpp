/// Games that start from a move of an earlier item.
#pragma once

#include "base/diagnostic.hpp"
#include "document/document.hpp"
#include "notation/read/matcher.hpp"

namespace caxton {

/// The moves that lead to the start of a game which continues another. Its notes may quote them, and they
/// tell which Knight is the King's.
struct LeadIn {
  std::vector<TrackedPosition> positions;  ///< Before each move, and after the last.
  std::vector<Move> moves;
  std::vector<Move> sequel;  ///< How the earlier game went on from there.
};

/// Gives each game that `continues` another the position before its own first move as its FEN, so that it can
/// be checked, chosen and exported by itself.
void start_continued_games(Document& document, Diagnostics& diagnostics);

}  // namespace caxton
