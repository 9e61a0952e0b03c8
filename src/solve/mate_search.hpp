/// Exact search for forced mates. Stalemate is a defence; repetition and the fifty-move rule play no part.
#pragma once

#include <vector>

#include "chess/position.hpp"
#include "solve/budget.hpp"
#include "solve/transpositions.hpp"

namespace caxton {

/// The longest mate, in moves, that can be asked about.
inline constexpr int longest_mate = 120;

/// One search serves one attacker, and remembers what it has learnt from question to question.
class MateSearch {
 public:
  explicit MateSearch(Budget& budget) : budget_(budget) {}

  struct Finding {
    Answer answer = Answer::Unknown;
    Move move{};
  };

  /// Can the side to move mate within `moves`? With Yes comes a move that does it.
  Finding mates_within(const Position& position, int moves);

  /// Is the side to move mated already, or within `moves` of the other's? With No comes a defence, or the
  /// null move if it is stalemate.
  Finding is_mated_within(const Position& position, int moves);

 private:
  /// Bounds for a position with the attacker to move.
  struct Entry {
    PositionKey key{};
    Move move{};
    std::uint8_t mates_in = 0;  ///< 0 if no mate is known.
    std::uint8_t no_mate_in = 0;
    std::uint8_t no_forcing_in = 0;  ///< The same for mates by checks alone.
    [[nodiscard]] int worth() const { return std::max(mates_in, no_mate_in); }
  };

  /// A mate by checks alone is far cheaper to find, and proves as much. Only its absence proves nothing.
  enum class Attacks : std::uint8_t { Checks, All };

  /// Defences that worked elsewhere with as many moves left.
  struct Refutations {
    std::array<Move, 2> latest{};
    ByRole<BySquare<Move>> against{};  ///< By the attacking move.
  };

  // Each returns the move that succeeds, or the null move. An empty budget makes every attack fail, and
  // nothing is stored from then on; so a mate that is found is always real.
  Move attack(const Position& position, int moves, Attacks attacks);
  Move attack_in_order(const Position& position, int moves, Attacks attacks);
  Move defend(const Position& position, int moves, Move threat, Attacks attacks);
  Move defend_in_order(const Position& position, int moves, const MoveList& tried, Attacks attacks);
  bool holds(const Position& position, Move defence, int moves, Attacks attacks);
  bool succeeds(const Position& position, Move move, int moves, Attacks attacks);
  void prepare(int moves);

  Budget& budget_;
  Transpositions<Entry> table_;
  std::vector<Refutations> refutations_;
};

}  // namespace caxton
