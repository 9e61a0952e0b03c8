/// The result of every position of one ending.
#pragma once

#include "solve/tablebase/ending.hpp"

namespace caxton {

/// Distance to mate (DTM) for the side to move, packed in one byte.
class Dtm {
 public:
  /// A draw.
  constexpr Dtm() = default;
  /// A win if the number is odd.
  static constexpr Dtm mate_in_plies(int plies) {
    assert(plies >= 0 && plies < 254);
    return from_byte(static_cast<std::uint8_t>(plies + 1));
  }
  static constexpr Dtm from_byte(std::uint8_t byte) {
    Dtm dtm;
    dtm.byte_ = byte;
    return dtm;
  }

  [[nodiscard]] constexpr std::uint8_t byte() const { return byte_; }
  [[nodiscard]] constexpr bool is_draw() const { return byte_ == 0; }
  [[nodiscard]] constexpr bool is_win() const { return byte_ != 0 && byte_ % 2 == 0; }
  [[nodiscard]] constexpr bool is_loss() const { return byte_ % 2 == 1; }
  [[nodiscard]] constexpr int plies() const { return byte_ - 1; }
  /// The DTM of the side whose move led here.
  [[nodiscard]] constexpr Dtm for_mover() const { return is_draw() ? *this : mate_in_plies(plies() + 1); }
  /// Greater for a quicker win and for a slower loss; 0 for a draw.
  [[nodiscard]] constexpr int preference() const {
    return is_draw() ? 0 : is_win() ? 256 - byte_ : byte_ - 256;
  }

 private:
  std::uint8_t byte_ = 0;
};

struct DtmTable {
  Ending ending;
  std::string dtm_bytes;  ///< One byte for each index, for positions without en passant or castling.

  [[nodiscard]] Dtm dtm(const Board& board, Colour turn, bool swap) const {
    return Dtm::from_byte(static_cast<std::uint8_t>(dtm_bytes[ending.index(board, turn, swap)]));
  }
};

/// By the number of each normalised key.
using TablesByMaterial = std::array<const DtmTable*, Ending::MaterialKey::count>;

/// Retrograde analysis. `known` must hold the ending's successors.
[[nodiscard]] DtmTable build_table(const Ending& ending, const TablesByMaterial& known);

}  // namespace caxton
