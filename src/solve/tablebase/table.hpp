/// The result of every position of one ending.
#pragma once

#include <functional>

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
  /// Of a placement that is no position.
  static constexpr Dtm illegal() { return from_byte(255); }
  static constexpr Dtm from_byte(std::uint8_t byte) {
    Dtm dtm;
    dtm.byte_ = byte;
    return dtm;
  }

  [[nodiscard]] constexpr std::uint8_t byte() const { return byte_; }
  [[nodiscard]] constexpr bool is_illegal() const { return byte_ == illegal().byte_; }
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

/// Gives a slice that is solved, or solves it. It has a byte for each index, and holds for positions without
/// en passant or castling.
using SliceSource = std::function<const std::string&(const Ending& ending, std::size_t slice)>;

/// By retrograde analysis. `source` is asked only for the slices that its captures and Pawn moves lead to.
[[nodiscard]] std::string solve_slice(const Ending& ending, std::size_t slice, const SliceSource& source);

}  // namespace caxton
