/// An exhaustive search for helpmates, in which both sides play for the mate of one.
#pragma once

#include "solve/budget.hpp"
#include "solve/transposition_table.hpp"

namespace caxton {

/// A depth-first search with a transposition table, which is kept from one question to the next.
class HelpmateSearch {
 public:
  explicit HelpmateSearch(Budget& budget) : budget_(budget) {}

  /// Whether some series of just `plies` moves ends in mate.
  Answer mates_in(const Position& position, int plies);

 private:
  struct Entry {
    PositionKey key{};
    std::uint8_t plies = 0;
    bool mates = false;
    [[nodiscard]] int priority() const { return plies; }
  };

  bool search(const Position& position, int plies);
  bool mates_in_two_plies(const Position& position);

  Budget& budget_;
  TranspositionTable<Entry> table_;
};

}  // namespace caxton
