/// A set of up to four pieces, and the numbering of all the ways to place them.
#pragma once

#include "chess/board.hpp"

namespace caxton {

inline constexpr int most_table_pieces = 4;

/// In any order. An empty place is a piece that has been taken.
using PieceList = std::array<std::optional<Piece>, most_table_pieces>;
/// Where the pieces of a list or of an ending stand, in its order.
using PieceSquares = std::array<Square, most_table_pieces>;

/// A way to turn the board over that changes no result.
struct Reflection {
  std::uint8_t flip = 0;    ///< 7 mirrors the files and 56 the ranks.
  bool transposes = false;  ///< After that, it reflects in the diagonal a1-h8.

  [[nodiscard]] constexpr Square of(Square square) const {
    const int flipped = index_of(square) ^ flip;
    return static_cast<Square>(transposes ? (flipped >> 3 | flipped << 3) & 63 : flipped);
  }
  [[nodiscard]] Bitboard of(Bitboard squares) const;
  [[nodiscard]] constexpr Reflection undone() const {
    return {transposes ? static_cast<std::uint8_t>(index_of(Reflection{0, true}.of(Square{flip}))) : flip,
            transposes};
  }
};

/// White is the stronger side. The pieces are in this order: Pawns, Kings, and the rest. The first is kept to
/// a part of the board, and symmetry gives the rest: a Pawn to files a to d, or White's King to the triangle
/// a1-d1-d4.
///
/// A slice is all the positions with the Pawns on the same squares. A row is those 64 of a slice that differ
/// only in the square of the last piece.
class Ending {
 public:
  static constexpr std::size_t count = 121;

  explicit Ending(const PieceList& pieces);

  /// Whether the colours of the list were swapped to make White the stronger.
  [[nodiscard]] bool is_swapped() const { return is_swapped_; }
  /// Below `count`, and the same for the same pieces.
  [[nodiscard]] std::size_t number() const { return number_; }
  /// "KRvKP-c2", with the squares of the Pawns.
  [[nodiscard]] std::string name(std::size_t slice) const;
  [[nodiscard]] int pawns() const { return pawns_; }
  [[nodiscard]] int last() const { return count_ - 1; }
  [[nodiscard]] Piece piece(int slot) const { return pieces_[slot]; }

  [[nodiscard]] std::size_t slices() const { return std::size_t{1} << (6 * pawns_); }
  [[nodiscard]] std::size_t rows() const { return pawns_ > 0 ? stride(pawns_ - 1) : 10 * stride(0); }
  /// How far apart two rows are numbered that differ by one square of this piece.
  [[nodiscard]] std::size_t stride(int slot) const { return std::size_t{2} << (6 * (count_ - 2 - slot)); }

  /// It brings a first piece on this square into its part of the board.
  [[nodiscard]] Reflection reflection(Square first) const {
    const Reflection mirror{static_cast<std::uint8_t>((file_of(first) > 3 ? 7 : 0) |
                                                      (pawns_ == 0 && rank_of(first) > 3 ? 56 : 0))};
    return {mirror.flip, pawns_ == 0 && int{rank_of(mirror.of(first))} > int{file_of(mirror.of(first))}};
  }
  /// Of the placement as it is `turned`. White to move is even.
  [[nodiscard]] std::size_t row(const PieceSquares& placement, Reflection turned, Colour turn) const {
    // The number of each rank's first square, less its file.
    constexpr std::array<int, 4> triangle_ranks{0, 3, 5, 6};
    const Square first = turned.of(placement[0]);
    std::size_t row = pawns_ > 0 ? 0 : file_of(first) + triangle_ranks[rank_of(first)];
    for (int slot = std::max<int>(pawns_, 1); slot < last(); ++slot)
      row = row * 64 + index_of(turned.of(placement[slot]));
    return row * 2 + static_cast<std::size_t>(turn);
  }
  /// Without the last piece.
  [[nodiscard]] PieceSquares placement(std::size_t slice, std::size_t row) const;

  struct Place {
    std::size_t slice = 0;
    std::size_t index = 0;  ///< 64 times the row, and the last piece's square.
  };
  /// The squares and the turn are those of the list that it was made from.
  [[nodiscard]] Place place(const PieceSquares& squares, Colour turn) const {
    PieceSquares placement{};
    for (int slot = 0; slot < most_table_pieces; ++slot)
      placement[slot] = static_cast<Square>(index_of(squares[sources_[slot]]) ^ (is_swapped_ ? 56 : 0));
    const Reflection turned = reflection(placement[0]);
    std::size_t slice = 0;
    for (int slot = 0; slot < pawns_; ++slot) slice = slice * 64 + index_of(turned.of(placement[slot]));
    return {slice,
            row(placement, turned, is_swapped_ ? ~turn : turn) * 64 + index_of(turned.of(placement[last()]))};
  }

 private:
  std::array<Piece, most_table_pieces> pieces_{};
  std::array<int, most_table_pieces> sources_{};  ///< The place of each in the list.
  std::size_t number_ = 0;
  int count_ = 0;
  int pawns_ = 0;
  bool is_swapped_ = false;
};

}  // namespace caxton
