/// Exact search for forced mates. Stalemate is a defence; repetition and the fifty-move rule play no part.
#pragma once

#include <span>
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
  /// `threads` changes how soon an answer comes, but neither the answer nor the nodes that it takes.
  explicit MateSearch(Budget& budget, unsigned threads = 1, std::uint64_t nodes_alone = 1'000'000)
      : budget_(budget), threads_(threads), nodes_alone_(nodes_alone) {}

  struct Finding {
    Answer answer = Answer::Unknown;
    Move move{};
  };

  /// Whether the first moves may be shared among threads. That does not pay for one of many small questions.
  enum class Sharing : std::uint8_t { IfHard, Never };

  /// Can the side to move mate within `moves`? With Yes comes a move that does it.
  Finding mates_within(const Position& position, int moves, Sharing sharing = Sharing::IfHard);

  /// Is the side to move mated already, or within `moves` of the other's? With No comes a defence, or the
  /// null move if it is stalemate.
  Finding is_mated_within(const Position& position, int moves);

  /// For each of `attacks`, whether it mates within `moves`, itself included.
  std::vector<Answer> which_mate(const Position& position, const MoveList& attacks, int moves);

  /// Takes over a mate within `moves` that has been proved in another way.
  void learn_mate(const Position& position, int moves, Move move);

 private:
  /// Bounds for a position with the attacker to move.
  struct Entry {
    PositionKey key{};
    Move move{};
    std::uint8_t mates_in = 0;  ///< 0 if no mate is known.
    std::uint8_t no_mate_in = 0;
    std::uint8_t no_forcing_in = 0;  ///< The same for mates by checks alone.
    [[nodiscard]] int worth() const { return std::max(mates_in, no_mate_in); }
    /// Keeps the tighter of each bound.
    void merge(const Entry& other);
  };

  /// A mate by checks alone is far cheaper to find, and proves as much. Only its absence proves nothing.
  enum class Attacks : std::uint8_t { Checks, All };

  /// Defences that worked elsewhere with as many moves left.
  struct Refutations {
    std::array<Move, 2> latest{};
    ByRole<BySquare<Move>> against{};  ///< By the attacking move.
  };

  // Each returns the move that succeeds, or the null move. An empty budget makes every attack fail that is
  // not known to succeed, and no failure is stored from then on; so a mate that is found is always real.
  Move attack(const Position& position, int moves, Attacks attacks);
  Move attack_in_order(const Position& position, int moves, Attacks attacks);
  Move defend(const Position& position, int moves, Move threat, Attacks attacks);
  Move defend_in_order(const Position& position, int moves, const MoveList& tried, Attacks attacks);
  bool holds(const Position& position, Move defence, int moves, Attacks attacks);
  bool succeeds(const Position& position, Move move, int moves, Attacks attacks);
  void prepare(int moves);
  [[nodiscard]] Entry recall(PositionKey key) const;

  // Once a problem has proved hard, its first moves are tried a few at a time, each by a search of its own.
  // Those read this one's table and write only their own, which are then taken over in order. So nothing
  // depends on which thread is first.
  static constexpr std::size_t side_by_side = 4;
  [[nodiscard]] bool is_hard() const { return parent_ == nullptr && budget_.spent() >= nodes_alone_; }
  std::vector<Answer> try_side_by_side(const Position& position, std::span<const Move> attacks, int moves);
  void take_over(const MateSearch& branch);

  Budget& budget_;
  unsigned threads_;
  std::uint64_t nodes_alone_;  ///< What is spent before the work is shared out.
  const MateSearch* parent_ = nullptr;
  const Position* root_ = nullptr;
  Transpositions<Entry> table_;
  std::vector<Refutations> refutations_;
};

}  // namespace caxton
