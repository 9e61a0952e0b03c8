/// Looks for a deep mate by proof numbers: always in the line that leaves the defender fewest ways out.
#pragma once

#include "solve/mate/mate_search.hpp"

namespace caxton {

/// Depth-first, and exact. The moves that are left are part of each node, so no line can come back to one.
/// The last moves of a line are left to a `MateSearch` with the same attacker and budget, which is also told
/// of each mate that is proved.
class ProofSearch {
 public:
  ProofSearch(MateSearch& memory, Budget& budget, Colour attacker)
      : memory_(memory), budget_(budget), attacker_(attacker) {}

  /// Does the attacker mate within `moves` of his, whoever is to move? The move is that of the side to move,
  /// if it gets its way.
  MateSearch::Finding settle(const Position& position, int moves);

 private:
  /// About how many lines the side to move must settle to get its way, and how many the other side must.
  struct Numbers {
    std::uint32_t own = 1;
    std::uint32_t other = 1;
  };
  static constexpr std::uint32_t endless = 1 << 30;
  static constexpr Numbers success{0, endless};
  static constexpr Numbers failure{endless, 0};

  struct Entry {
    PositionKey key{};
    Numbers numbers;
    std::uint64_t work = 0;
    [[nodiscard]] std::uint64_t worth() const { return work; }
  };

  struct Node {
    Position position;
    int moves = 0;  ///< The attacker's that are left.
    [[nodiscard]] PositionKey key() const;
  };

  struct Progress {
    Numbers numbers;
    Move best{};
  };

  /// Works on a node until one of its numbers reaches its limit.
  Progress advance(const Node& node, Numbers limits);
  Progress expand(const Node& node, Numbers limits);
  Progress search_plainly(const Node& node);
  Numbers estimate(const Node& node);
  [[nodiscard]] Node child(const Node& node, Move move) const;
  [[nodiscard]] bool attacks(const Node& node) const { return node.position.turn() == attacker_; }

  MateSearch& memory_;
  Budget& budget_;
  Colour attacker_;
  Transpositions<Entry> table_;
};

}  // namespace caxton
