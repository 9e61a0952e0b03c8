#include "solve/tablebase/ending.hpp"

#include <algorithm>

namespace caxton {
namespace {

constexpr int code_of(Piece piece) {
  return 2 * static_cast<int>(piece.role) + (piece.colour == Colour::White ? 2 : 1);
}
constexpr Piece piece_of(int code) {
  return {code % 2 == 0 ? Colour::White : Colour::Black, static_cast<Role>((code - 1) / 2)};
}
constexpr Ending::MaterialKey sorted_key(int a, int b) { return {std::max(a, b), std::min(a, b)}; }

/// The triangle's squares, rank by rank, and the number of the first on each rank less its file.
constexpr std::array<int, 10> triangle_squares{0, 1, 2, 3, 9, 10, 11, 18, 19, 27};
constexpr std::array<int, 4> triangle_rows{0, 3, 5, 6};

}  // namespace

Ending::MaterialKey Ending::MaterialKey::of(const Board& board) {
  MaterialKey key;
  for (const Square square : board.occupied() - board.pieces(Role::King)) {
    const Colour colour = board.pieces(Colour::White).has(square) ? Colour::White : Colour::Black;
    key = sorted_key(key.first, code_of({colour, board.role_at(square)}));
  }
  return key;
}

Ending::MaterialKey Ending::MaterialKey::swapped() const {
  const auto other = [](int code) { return code == 0 ? 0 : ((code - 1) ^ 1) + 1; };
  return sorted_key(other(first), other(second));
}

Ending::Ending(MaterialKey key) : key_(key) {
  assert(!key.black_is_stronger());
  const auto add = [&](bool pawns) {
    for (const int code : {key.first, key.second}) {
      if (code != 0 && (piece_of(code).role == Role::Pawn) == pawns) pieces_[count_++] = piece_of(code);
    }
  };
  add(true);
  pawns_ = count_;
  for (const Colour side : both_colours) pieces_[count_++] = {side, Role::King};
  add(false);
}

std::string Ending::name() const {
  ByColour<std::string> sides{{"K", "K"}};
  for (const int code : {key_.first, key_.second}) {
    if (code != 0) sides[piece_of(code).colour] += letter_of(piece_of(code).role);
  }
  return sides[Colour::White] + "v" + sides[Colour::Black];
}

std::vector<Ending::MaterialKey> Ending::successors() const {
  std::vector<MaterialKey> keys;
  for (const auto& [code, other] : {std::pair(key_.first, key_.second), std::pair(key_.second, key_.first)}) {
    if (code == 0) continue;
    keys.push_back(sorted_key(other, 0).normalised());
    if (piece_of(code).role != Role::Pawn) continue;
    for (const Role role : promotion_roles) {
      const int promoted = code_of({piece_of(code).colour, role});
      keys.push_back(sorted_key(promoted, other).normalised());
      keys.push_back(sorted_key(promoted, 0).normalised());
    }
  }
  return keys;
}

std::size_t Ending::index(const PieceSquares& placement, Colour turn) const {
  const int rank = rank_of(placement[0]);
  std::size_t index = file_of(placement[0]) + (pawns_ > 0 ? 4 * (rank - 1) : triangle_rows[rank]);
  for (int slot = 1; slot < count_; ++slot) index = index * 64 + index_of(placement[slot]);
  return index * 2 + static_cast<std::size_t>(turn);
}

std::size_t Ending::index(const Board& board, Colour turn, bool swap) const {
  PieceSquares placement{};
  Bitboard unplaced = board.occupied();
  for (int slot = 0; slot < count_; ++slot) {
    const Colour colour = swap ? ~pieces_[slot].colour : pieces_[slot].colour;
    const Square square = (unplaced & board.pieces(colour, pieces_[slot].role)).first();
    unplaced -= square;
    placement[slot] = static_cast<Square>(index_of(square) ^ (swap ? 56 : 0));
  }
  placement = mirrored(placement);
  if (pawns_ == 0 && files_past_diagonal(placement[0]) < 0) placement = transposed(placement);
  return index(placement, swap ? ~turn : turn);
}

PieceSquares Ending::placement(std::size_t index) const {
  PieceSquares placement{};
  index /= 2;
  for (int slot = count_ - 1; slot > 0; --slot, index /= 64)
    placement[slot] = static_cast<Square>(index % 64);
  const auto first = static_cast<int>(index);
  placement[0] = pawns_ > 0 ? square_at(File{first % 4}, Rank{first / 4 + 1})
                            : static_cast<Square>(triangle_squares[index]);
  return placement;
}

PieceSquares Ending::mirrored(PieceSquares placement) const {
  const int flip = (file_of(placement[0]) > 3 ? 7 : 0) | (pawns_ == 0 && rank_of(placement[0]) > 3 ? 56 : 0);
  for (Square& square : placement) square = static_cast<Square>(index_of(square) ^ flip);
  return placement;
}

PieceSquares Ending::transposed(PieceSquares placement) {
  for (Square& square : placement) square = static_cast<Square>(8 * file_of(square) + rank_of(square));
  return placement;
}

}  // namespace caxton
