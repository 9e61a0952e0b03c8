/// Where each piece came from, which decides what `KR` and `QKt` mean.
#pragma once

#include <span>

#include "notation/score.hpp"

namespace caxton {

class PieceOrigins {
 public:
  /// What a reader can tell from the board alone.
  explicit PieceOrigins(const Board& board);
  /// That of `position`, to which the main lines of `history` lead.
  PieceOrigins(const Position& position, std::span<const Score> history);

  void play(Move move);
  /// The file on which the piece on `square` started, if it is known.
  [[nodiscard]] std::optional<File> home_file(Square square) const {
    return homes_[square] == 0 ? std::nullopt : std::optional(File{homes_[square] - 1});
  }
  bool operator==(const PieceOrigins&) const = default;

 private:
  void set_home(Square square, File file) { homes_[square] = static_cast<std::uint8_t>(file + 1); }
  void tell_apart(Bitboard pair, Colour side, File queens_file);

  BySquare<std::uint8_t> homes_;  // The file counted from 1, or 0.
};

}  // namespace caxton
