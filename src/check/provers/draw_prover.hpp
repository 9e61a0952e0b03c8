/// Exact answers about the draws that one side can force, with the lines that show them.
#pragma once

#include "check/provers/solve_context.hpp"
#include "solve/draw/draw_search.hpp"

namespace caxton {

class DrawProver {
 public:
  DrawProver(SolveContext& context, Colour side, DrawKinds kinds)
      : context_(context),
        side_(side),
        kinds_(kinds),
        perpetual_(side, kinds, budget_),
        stalemate_(side, budget_) {}

  /// Either side may be to move. A stalemate is looked for within `moves`, and No means no more than that.
  SolverResult prove(const Position& position, int moves, std::uint64_t nodes);

 private:
  SolverResult search(const Position& position, int moves, std::uint64_t nodes);
  std::vector<Move> play_out(Position position, int moves, std::uint64_t nodes);

  SolveContext& context_;
  Colour side_;
  DrawKinds kinds_;
  Budget budget_{0};
  PerpetualSearch perpetual_;
  StalemateSearch stalemate_;
};

}  // namespace caxton
