/// Depth-first proof-number search (df-pn), for deep mates. It expands the most-proving node first.
#pragma once

#include "solve/mate/mate_search.hpp"

namespace caxton {

/// Exact. The moves that are left are part of each node, so the graph has no cycles.
/// The last moves of a line are left to a `MateSearch` with the same attacker and budget, which is also told
/// of each mate that is proved.
class ProofNumberSearch {
 public:
  ProofNumberSearch(MateSearch& mate_search, Budget& budget, Colour attacker)
      : mate_search_(mate_search), budget_(budget), attacker_(attacker) {}

  /// Does the attacker mate within `moves`, whoever is to move? The move is the key or the defence, if the
  /// side to move succeeds.
  SolverResult search(const Position& position, int moves);

 private:
  /// Phi is the proof number for the side to move, and delta its disproof number.
  struct PhiDelta {
    std::uint32_t phi = 1;
    std::uint32_t delta = 1;
  };
  static constexpr std::uint32_t infinity = 1 << 30;
  static constexpr PhiDelta success{0, infinity};
  static constexpr PhiDelta failure{infinity, 0};

  struct Entry {
    PositionKey key{};
    PhiDelta numbers;
    std::uint64_t work = 0;
    [[nodiscard]] std::uint64_t priority() const { return work; }
  };

  struct MateNode {
    Position position;
    int moves = 0;  ///< The attacker's that are left.
    [[nodiscard]] PositionKey key() const;
  };

  struct NodeValue {
    PhiDelta numbers;
    Move best{};
  };

  /// Searches a node until one of its numbers reaches its threshold ("multiple iterative deepening").
  NodeValue search_node(const MateNode& node, PhiDelta thresholds);
  NodeValue expand(const MateNode& node, PhiDelta thresholds);
  NodeValue search_depth_first(const MateNode& node);
  PhiDelta estimate(const MateNode& node);
  [[nodiscard]] MateNode child(const MateNode& node, Move move) const;
  [[nodiscard]] bool attacks(const MateNode& node) const { return node.position.turn() == attacker_; }

  MateSearch& mate_search_;
  Budget& budget_;
  Colour attacker_;
  TranspositionTable<Entry> table_;
};

}  // namespace caxton
