/// Exact searches for the draws that one side can force: perpetual check and stalemate.
#pragma once

#include <unordered_map>
#include <vector>

#include "chess/position.hpp"
#include "solve/budget.hpp"

namespace caxton {

/// Which draws count.
struct DrawKinds {
  bool stalemate = false;
  bool perpetual = false;
};
inline constexpr DrawKinds any_draw{.stalemate = true, .perpetual = true};

/// Can one side give check for ever? Mate counts too. Computes a greatest fixed point, by iterative
/// deepening.
class PerpetualSearch {
 public:
  /// Where stalemate counts, so does a dead position, as when a Rook keeps offering itself.
  PerpetualSearch(Colour checker, DrawKinds kinds, Budget& budget)
      : checker_(checker), kinds_(kinds), budget_(budget) {}

  /// Either side may be to move. If the checker is, Yes comes with its first check.
  SolverResult search(const Position& position);

 private:
  struct CheckState {
    std::uint16_t refuted = 0;  ///< How many of its checks, in order, are known to run out.
    bool lost = false;
    std::uint32_t round = 0;
    Move check{};
  };

  // A position is taken to hold until it is shown not to, so each No is final. A Yes is final after a
  // round that reached everything and changed nothing.
  bool checker_holds(const Position& position, int checks_left);
  bool every_reply_holds(const Position& position, int checks_left);

  Colour checker_;
  DrawKinds kinds_;
  Budget& budget_;
  std::unordered_map<PositionKey, CheckState> nodes_;
  std::uint32_t round_ = 0;
  bool changed_ = false;
  /// Nodes reached beyond the depth of this round, which may also reach them by a shorter path.
  std::vector<const CheckState*> deferred_;
};

/// Can one side force a stalemate, of either King? Iterative deepening on an AND/OR tree.
class StalemateSearch {
 public:
  StalemateSearch(Colour forcer, Budget& budget) : forcer_(forcer), budget_(budget) {}

  /// Within `moves` more moves of the forcing side, and the replies to them. Either side may be to move.
  SolverResult search(const Position& position, int moves);

 private:
  bool forced(const Position& position, int moves);
  Move forcing_move(const Position& position, int moves);

  Colour forcer_;
  Budget& budget_;
  std::unordered_map<PositionKey, int> fails_within_;
};

}  // namespace caxton
