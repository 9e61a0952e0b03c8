/// Finds the position that moves quoted in a sentence are played from.
#pragma once

#include "base/result.hpp"
#include "notation/prose_moves.hpp"
#include "notation/reader.hpp"

namespace caxton {

/// The positions that a text may speak of. Those added first are preferred, but a line that the text
/// itself has just quoted comes before all.
class QuotablePositions {
 public:
  explicit QuotablePositions(Language language) : language_(language) {}

  /// Every position of the tree. `offset` is the number that its first move has in the game, less its own.
  void add(const Score& score, int offset = 0);
  /// The position that unnumbered moves are tried in first.
  void prefer(const Position& position) { preferred_ = position; }

  /// `first` is the number and side of the first move, if it has a number.
  Result<Score, Fault> read(std::string_view moves, const std::optional<MoveStretch>& first);

 private:
  struct Node {
    Position position;
    int offset = 0;
    std::optional<std::size_t> parent;
    Move reached_by{};
  };
  struct Candidate {
    std::size_t node;
    Position start;
    bool passed;
  };
  [[nodiscard]] std::vector<Candidate> candidates(const std::optional<MoveStretch>& first) const;
  void add_line(const Line& line, std::size_t from);
  [[nodiscard]] Score path_to(std::size_t node) const;
  [[nodiscard]] std::vector<std::size_t> by_preference(bool numbered) const;

  Language language_;
  std::vector<Node> nodes_;
  std::optional<std::size_t> quoted_end_;  ///< Where the line that the text quoted last has arrived.
  std::optional<Position> preferred_;
};

}  // namespace caxton
