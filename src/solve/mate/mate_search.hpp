/// Exact search for forced mates. Stalemate is a defence; repetition and the fifty-move rule play no part.
#pragma once

#include <span>
#include <vector>

#include "chess/position.hpp"
#include "solve/budget.hpp"
#include "solve/transposition_table.hpp"

namespace caxton {

/// The longest mate, in moves, that can be asked about.
inline constexpr int longest_mate = 120;

/// Depth-first AND/OR search with iterative deepening. One search serves one attacker, and keeps its
/// transposition table from question to question.
class MateSearch {
 public:
  /// `threads` changes how soon an answer comes, but neither the answer nor the nodes that it takes.
  explicit MateSearch(Budget& budget, unsigned threads = 1, std::uint64_t serial_nodes = 1'000'000)
      : budget_(budget), threads_(threads), serial_nodes_(serial_nodes) {}

  /// Whether the first moves may be shared among threads. That does not pay for one of many small questions.
  enum class Sharing : std::uint8_t { IfHard, Never };

  /// Can the side to move mate within `moves`? With Yes comes a move that does it.
  SolverResult mates_within(const Position& position, int moves, Sharing sharing = Sharing::IfHard);

  /// Is the side to move mated already, or within `moves` of the other's? With No comes a defence, or the
  /// null move if it is stalemate.
  SolverResult is_mated_within(const Position& position, int moves);

  /// For each of `attacks`, whether it mates within `moves`, itself included.
  std::vector<Answer> which_mate(const Position& position, const MoveList& attacks, int moves);

  /// Records a mate within `moves` that has been proved in another way.
  void store_mate(const Position& position, int moves, Move move);

 private:
  /// Bounds for a position with the attacker to move.
  struct Entry {
    PositionKey key{};
    Move move{};
    std::uint8_t mates_in = 0;  ///< 0 if no mate is known.
    std::uint8_t no_mate_in = 0;
    std::uint8_t no_checking_mate_in = 0;  ///< The same for mates by checks alone.
    [[nodiscard]] int priority() const { return std::max(mates_in, no_mate_in); }
    /// Keeps the tighter of each bound.
    void merge(const Entry& other);
  };

  /// A mate by checks alone is far cheaper to find, and proves as much. Only its absence proves nothing.
  enum class Attacks : std::uint8_t { Checks, All };

  /// Killer and countermove heuristics: defences that worked elsewhere with as many moves left.
  struct DefenceHeuristics {
    std::array<Move, 2> killers{};
    ByRole<BySquare<Move>> countermoves{};  ///< By the attacking move.
  };

  // Each returns the move that succeeds, or the null move. An empty budget makes every attack fail that is
  // not known to succeed, and no failure is stored from then on; so a mate that is found is always real.
  Move attack(const Position& position, int moves, Attacks attacks);
  Move attack_in_order(const Position& position, int moves, Attacks attacks);
  Move defend(const Position& position, int moves, Move threat, Attacks attacks);
  Move defend_in_order(const Position& position, int moves, const MoveList& tried, Attacks attacks);
  bool defence_holds(const Position& position, Move defence, int moves, Attacks attacks);
  bool attack_succeeds(const Position& position, Move move, int moves, Attacks attacks);
  void prepare(int moves);
  [[nodiscard]] Entry probe(PositionKey key) const;

  // Root splitting. Once a problem has proved hard, its first moves are tried a few at a time, each by a
  // search of its own. Those read this one's table and write only their own, which are then merged in order.
  // So nothing depends on which thread is first.
  static constexpr std::size_t parallel_moves = 4;
  [[nodiscard]] bool is_hard() const { return parent_ == nullptr && budget_.spent() >= serial_nodes_; }
  std::vector<Answer> search_in_parallel(const Position& position, std::span<const Move> attacks, int moves);
  void merge_branch(const MateSearch& branch);

  Budget& budget_;
  unsigned threads_;
  std::uint64_t serial_nodes_;  ///< What is spent before the root is split.
  const MateSearch* parent_ = nullptr;
  const Position* root_ = nullptr;
  TranspositionTable<Entry> table_;
  std::vector<DefenceHeuristics> heuristics_;
};

}  // namespace caxton
