/// A set of up to four pieces, and the numbering of all the ways to place them.
#pragma once

#include <vector>

#include "chess/board.hpp"

namespace caxton {

inline constexpr int most_table_pieces = 4;

/// Where the pieces of an ending stand, in the ending's order.
using PieceSquares = std::array<Square, most_table_pieces>;

/// Positive below the diagonal a1-h8, 0 on it and negative above it.
constexpr int files_past_diagonal(Square square) { return int{file_of(square)} - int{rank_of(square)}; }

/// White is the stronger side. Pawns come first, so that the placements which share the Pawns' squares
/// are numbered together. The first piece is kept to a part of the board, and symmetry gives the rest: a
/// Pawn to files a to d, or White's King to the triangle a1-d1-d4.
class Ending {
 public:
  /// Which pieces besides the Kings there are, each as a number from 1 to 10, the greater first.
  struct MaterialKey {
    int first = 0;
    int second = 0;

    static constexpr std::size_t count = 121;
    [[nodiscard]] static MaterialKey of(const Board& board);
    [[nodiscard]] std::size_t number() const { return first * 11 + second; }
    /// Whether Black is the stronger side, and the same pieces with the colours swapped.
    [[nodiscard]] bool black_is_stronger() const { return swapped().number() > number(); }
    [[nodiscard]] MaterialKey swapped() const;
    /// With White as the stronger side.
    [[nodiscard]] MaterialKey normalised() const { return black_is_stronger() ? swapped() : *this; }
  };

  explicit Ending(MaterialKey key);

  /// "KRvKP"
  [[nodiscard]] std::string name() const;
  [[nodiscard]] int piece_count() const { return count_; }
  [[nodiscard]] int pawns() const { return pawns_; }
  [[nodiscard]] Piece piece(int index) const { return pieces_[index]; }
  /// The endings that one capture or promotion leads to, normalised.
  [[nodiscard]] std::vector<MaterialKey> successors() const;

  [[nodiscard]] std::size_t size() const { return (pawns_ > 0 ? 24 : 10) * stride(0); }
  /// How far apart two placements are numbered that differ by one square of this piece.
  [[nodiscard]] std::size_t stride(int slot) const { return std::size_t{2} << (6 * (count_ - 1 - slot)); }

  /// The first piece must be in its part of the board. White to move is even.
  [[nodiscard]] std::size_t index(const PieceSquares& placement, Colour turn) const;
  /// With `swap`, the board's colours are the other way round.
  [[nodiscard]] std::size_t index(const Board& board, Colour turn, bool swap) const;
  [[nodiscard]] PieceSquares placement(std::size_t index) const;

  /// Mirrored so that the first piece is on files a to d and, without Pawns, on ranks 1 to 4.
  [[nodiscard]] PieceSquares mirrored(PieceSquares placement) const;
  /// Reflected in the long diagonal.
  [[nodiscard]] static PieceSquares transposed(PieceSquares placement);

 private:
  MaterialKey key_;
  std::array<Piece, most_table_pieces> pieces_{};
  int count_ = 0;
  int pawns_ = 0;
};

}  // namespace caxton
