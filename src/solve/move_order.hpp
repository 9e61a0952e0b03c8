/// A move picker: hands out moves best first, by selection sort. A search seldom needs more than the first
/// few, so nothing is sorted ahead.
#pragma once

#include "chess/move.hpp"

namespace caxton {

class MoveOrder {
 public:
  template <class Score>
  MoveOrder(const MoveList& moves, Score score) : left_(moves.size()) {
    for (std::size_t index = 0; index < left_; ++index)
      scored_[index] = {moves[index], left_ > 1 ? score(moves[index]) : 0};
  }

  std::optional<Move> next() {
    if (left_ == 0) return std::nullopt;
    Scored* best = std::max_element(scored_.data(), scored_.data() + left_,
                                    [](const Scored& a, const Scored& b) { return a.score < b.score; });
    const Move move = best->move;
    *best = scored_[--left_];
    return move;
  }

 private:
  struct Scored {
    Move move;
    int score;
  };
  std::array<Scored, MoveList::capacity> scored_;
  std::size_t left_;
};

}  // namespace caxton
