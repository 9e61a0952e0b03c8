/// The result of every position of one ending.
#pragma once

#include "solve/tablebase/ending.hpp"

namespace caxton {

/// What best play brings the side to move. The fifty-move rule plays no part.
class Fate {
 public:
  /// A draw.
  constexpr Fate() = default;
  /// A win if the number is odd.
  static constexpr Fate mate_in_plies(int plies) { return from_byte(static_cast<std::uint8_t>(plies + 1)); }
  static constexpr Fate from_byte(std::uint8_t byte) {
    Fate fate;
    fate.byte_ = byte;
    return fate;
  }

  [[nodiscard]] constexpr std::uint8_t byte() const { return byte_; }
  [[nodiscard]] constexpr bool is_draw() const { return byte_ == 0; }
  [[nodiscard]] constexpr bool is_win() const { return byte_ != 0 && byte_ % 2 == 0; }
  [[nodiscard]] constexpr bool is_loss() const { return byte_ % 2 == 1; }
  [[nodiscard]] constexpr int plies() const { return byte_ - 1; }
  /// The winner's moves to mate.
  [[nodiscard]] constexpr int moves() const { return byte_ / 2; }
  /// The fate of the side whose move led here.
  [[nodiscard]] constexpr Fate for_mover() const { return is_draw() ? *this : mate_in_plies(plies() + 1); }
  /// Greater for a quicker win and for a slower loss; 0 for a draw.
  [[nodiscard]] constexpr int merit() const { return is_draw() ? 0 : is_win() ? 256 - byte_ : byte_ - 256; }

 private:
  std::uint8_t byte_ = 0;
};

struct EndgameTable {
  Ending ending;
  std::string fates;  ///< One byte for each index, for positions without en passant or castling.

  [[nodiscard]] Fate fate(const Board& board, Colour turn, bool swap) const {
    return Fate::from_byte(static_cast<std::uint8_t>(fates[ending.index(board, turn, swap)]));
  }
};

/// By the number of each upright code.
using TablesByCode = std::array<const EndgameTable*, Ending::Code::count>;

/// Retrograde analysis. `known` must hold the ending's successors.
[[nodiscard]] EndgameTable build_table(const Ending& ending, const TablesByCode& known);

}  // namespace caxton
