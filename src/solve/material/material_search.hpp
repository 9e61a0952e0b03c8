/// A bounded search for a forced gain of material. Mate counts as any gain; stalemate, repetition and a dead
/// position count as none.
#pragma once

#include "solve/budget.hpp"
#include "solve/material/material.hpp"
#include "solve/transposition_table.hpp"

namespace caxton {

/// Every position is a yes or a no, so this is alpha-beta with a null window. The side to move "succeeds" if
/// it reaches the target (the winner) or prevents that (the defender).
class MaterialSearch {
 public:
  MaterialSearch(const MaterialTarget& target, Budget& budget) : target_(target), budget_(budget) {}

  /// Looks `depth` plies ahead, not counting answers to checks, then runs a quiescence search of the checks
  /// and captures that SEE does not reject. Yes means that the target is reached, whoever is to move; the
  /// move is the one with which the side to move succeeds. The transposition table is kept for later calls.
  SolverResult search(const Position& position, int depth);

 private:
  struct Entry {
    PositionKey key{};
    Move move{};
    std::int8_t depth = 0;
    bool succeeds = false;
    [[nodiscard]] int priority() const { return depth; }
  };

  struct PlyState {
    Position position;
    int gain = 0;
    int depth = 0;
    int ply = 0;
    int reversible = 0;  ///< Plies since the last capture, Pawn move or null move.
    bool after_null_move = false;
    bool in_check = false;
  };

  static constexpr int deepest_ply = 80;

  // Each says whether the side to move succeeds.
  bool succeeds(const PlyState& node);
  bool main_search(const PlyState& node, PositionKey key);
  bool null_move_search(const PlyState& node);
  bool quiescence_in_check(const PlyState& node);
  bool quiescence(const PlyState& node);
  Move successful_move(const PlyState& node, Move tt_move);

  [[nodiscard]] PlyState child(const PlyState& node, Move move, int depth) const;
  [[nodiscard]] bool is_winner(const PlyState& node) const {
    return node.position.turn() == target_.winner();
  }
  /// Whether the material on the board is already a success for the side to move.
  [[nodiscard]] bool can_stand_pat(const PlyState& node) const {
    return target_.won(node.position, node.gain) == is_winner(node);
  }
  /// Delta pruning: the enemy pieces whose capture could let the side to move stand pat.
  [[nodiscard]] Bitboard useful_victims(const PlyState& node) const;
  [[nodiscard]] bool repeats(const PlyState& node, PositionKey key) const;
  [[nodiscard]] int move_score(const PlyState& node, Move move, Bitboard guarded) const;

  MaterialTarget target_;
  Budget& budget_;
  TranspositionTable<Entry> table_;
  std::array<PositionKey, deepest_ply + 1> path_{};
  std::array<Move, deepest_ply + 1> killers_{};
  ByColour<ByRole<BySquare<int>>> history_{};
  int extensible_plies_ = 0;
};

}  // namespace caxton
