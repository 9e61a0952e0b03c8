/// A set of up to four men, and the numbering of all the ways to place them.
#pragma once

#include <vector>

#include "chess/board.hpp"

namespace caxton {

inline constexpr int most_table_men = 4;

/// Where the men of an ending stand, in the ending's order.
using Placement = std::array<Square, most_table_men>;

/// White is the stronger side. Pawns come first, so that the placements which share the Pawns' squares
/// are numbered together. The first man is kept to a part of the board, and symmetry gives the rest: a
/// Pawn to files a to d, or White's King to the triangle a1-d1-d4.
class Ending {
 public:
  /// Which men besides the Kings there are, each as a number from 1 to 10, the greater first.
  struct Code {
    int first = 0;
    int second = 0;

    static constexpr std::size_t count = 121;
    [[nodiscard]] static Code of(const Board& board);
    [[nodiscard]] std::size_t number() const { return first * 11 + second; }
    /// Whether Black is the stronger side, and the same men with the colours swapped.
    [[nodiscard]] bool reversed() const { return swapped().number() > number(); }
    [[nodiscard]] Code swapped() const;
    [[nodiscard]] Code upright() const { return reversed() ? swapped() : *this; }
  };

  /// The code must be upright.
  explicit Ending(Code code);

  /// "KRvKP"
  [[nodiscard]] std::string name() const;
  [[nodiscard]] int men() const { return count_; }
  [[nodiscard]] int pawns() const { return pawns_; }
  [[nodiscard]] Piece man(int index) const { return men_[index]; }
  /// The endings that one capture or promotion leads to, upright.
  [[nodiscard]] std::vector<Code> successors() const;

  [[nodiscard]] std::size_t size() const { return (pawns_ > 0 ? 24 : 10) * stride(0); }
  /// How far apart two placements are numbered that differ by one square of this man.
  [[nodiscard]] std::size_t stride(int man) const { return std::size_t{2} << (6 * (count_ - 1 - man)); }

  /// The first man must be in his part of the board. White to move is even.
  [[nodiscard]] std::size_t index(const Placement& placement, Colour turn) const;
  /// With `swap`, the board's colours are the other way round.
  [[nodiscard]] std::size_t index(const Board& board, Colour turn, bool swap) const;
  [[nodiscard]] Placement placement(std::size_t index) const;

  /// Mirrored so that the first man is on files a to d and, without Pawns, on ranks 1 to 4.
  [[nodiscard]] Placement mirrored(Placement placement) const;
  /// Reflected in the long diagonal.
  [[nodiscard]] static Placement transposed(Placement placement);

 private:
  Code code_;
  std::array<Piece, most_table_men> men_{};
  int count_ = 0;
  int pawns_ = 0;
};

}  // namespace caxton
