/// A bounded search for a forced gain of material. Mate counts as any gain; stalemate, repetition and a dead
/// position count as none.
#pragma once

#include "solve/budget.hpp"
#include "solve/material/material.hpp"
#include "solve/transpositions.hpp"

namespace caxton {

/// Every position is a yes or a no, so this is alpha-beta with a null window. The side to move is "content"
/// if the count of men is as it wants it.
class MaterialSearch {
 public:
  MaterialSearch(const Spoils& spoils, Budget& budget) : spoils_(spoils), budget_(budget) {}

  struct Finding {
    Answer answer = Answer::Unknown;  ///< Whether the spoils are won, whoever is to move.
    Move move{};                      ///< How the side to move gets its way, if it does.
  };

  /// Looks `depth` plies ahead, not counting answers to checks, and then on through the checks and captures
  /// that give nothing away. What it learns serves later questions, about any position.
  Finding search(const Position& position, int depth);

 private:
  struct Entry {
    PositionKey key{};
    Move move{};
    std::int8_t depth = 0;
    bool succeeds = false;
    [[nodiscard]] int worth() const { return depth; }
  };

  struct Node {
    Position position;
    int gain = 0;
    int depth = 0;
    int ply = 0;
    int reversible = 0;  ///< Plies since the last capture, Pawn move or pass.
    bool passed = false;
    bool in_check = false;
  };

  static constexpr int deepest_ply = 80;

  // Each says whether the side to move gets its way.
  bool succeeds(const Node& node);
  bool succeeds_in_depth(const Node& node, PositionKey key);
  bool succeeds_by_passing(const Node& node);
  bool succeeds_by_evading(const Node& node);
  bool succeeds_by_force(const Node& node);
  Move successful_move(const Node& node, Move hint);

  [[nodiscard]] Node child(const Node& node, Move move, int depth) const;
  [[nodiscard]] bool is_winner(const Node& node) const { return node.position.turn() == spoils_.winner(); }
  [[nodiscard]] bool is_content(const Node& node) const {
    return spoils_.won(node.position, node.gain) == is_winner(node);
  }
  /// The enemy men whose capture could make the side to move content.
  [[nodiscard]] Bitboard worth_taking(const Node& node) const;
  [[nodiscard]] bool repeats(const Node& node, PositionKey key) const;
  [[nodiscard]] int promise(const Node& node, Move move, Bitboard guarded) const;

  Spoils spoils_;
  Budget& budget_;
  Transpositions<Entry> table_;
  std::array<PositionKey, deepest_ply + 1> path_{};
  std::array<Move, deepest_ply + 1> killers_{};
  ByColour<ByRole<BySquare<int>>> history_{};
  int extensible_plies_ = 0;
};

}  // namespace caxton
