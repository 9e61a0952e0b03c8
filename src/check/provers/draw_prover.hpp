/// Exact answers about the draws that one side can force, with the lines that show them.
#pragma once

#include "check/provers/inquiry.hpp"
#include "solve/draw/draw_search.hpp"

namespace caxton {

class DrawProver {
 public:
  DrawProver(Inquiry& inquiry, Colour side, DrawKinds kinds)
      : inquiry_(inquiry),
        side_(side),
        kinds_(kinds),
        perpetual_(side, kinds, budget_),
        stalemate_(side, budget_) {}

  /// Either side may be to move. A stalemate is looked for within `moves`, and No means no more than that.
  Opinion prove(const Position& position, int moves, std::uint64_t nodes);

 private:
  SearchResult search(const Position& position, int moves, std::uint64_t nodes);
  std::vector<Move> play_out(Position position, int moves, std::uint64_t nodes);

  Inquiry& inquiry_;
  Colour side_;
  DrawKinds kinds_;
  Budget budget_{0};
  PerpetualSearch perpetual_;
  StalemateSearch stalemate_;
};

}  // namespace caxton
