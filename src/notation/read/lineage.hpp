/// Where each man came from, which is what `KR` and `QKt` go by.
#pragma once

#include <span>

#include "notation/score.hpp"

namespace caxton {

class Lineage {
 public:
  /// What a reader can tell from the board alone.
  explicit Lineage(const Board& board);
  /// That of `position`, to which the main lines of `history` lead.
  Lineage(const Position& position, std::span<const Score> history);

  void play(Move move);
  /// The file on which the man on `square` started, if it is known.
  [[nodiscard]] std::optional<int> home_file(Square square) const {
    return homes_[square] == 0 ? std::nullopt : std::optional<int>(homes_[square] - 1);
  }
  bool operator==(const Lineage&) const = default;

 private:
  void set_home(Square square, int file) { homes_[square] = static_cast<std::uint8_t>(file + 1); }
  void tell_apart(Bitboard pair, Colour side, int queens_file);

  BySquare<std::uint8_t> homes_;  // The file counted from 1, or 0.
};

}  // namespace caxton
