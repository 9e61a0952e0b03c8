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
constexpr Ending::Code sorted_code(int a, int b) { return {std::max(a, b), std::min(a, b)}; }

/// The triangle's squares, rank by rank, and the number of the first on each rank less its file.
constexpr std::array<int, 10> triangle_squares{0, 1, 2, 3, 9, 10, 11, 18, 19, 27};
constexpr std::array<int, 4> triangle_rows{0, 3, 5, 6};

}  // namespace

Ending::Code Ending::Code::of(const Board& board) {
  Code code;
  for (const Square square : board.occupied() - board.men(Role::King)) {
    const Colour colour = board.men(Colour::White).has(square) ? Colour::White : Colour::Black;
    code = sorted_code(code.first, code_of({colour, board.role_at(square)}));
  }
  return code;
}

Ending::Code Ending::Code::swapped() const {
  const auto other = [](int code) { return code == 0 ? 0 : ((code - 1) ^ 1) + 1; };
  return sorted_code(other(first), other(second));
}

Ending::Ending(Code code) : code_(code) {
  const auto add = [&](bool pawns) {
    for (const int man : {code.first, code.second}) {
      if (man != 0 && (piece_of(man).role == Role::Pawn) == pawns) men_[count_++] = piece_of(man);
    }
  };
  add(true);
  pawns_ = count_;
  for (const Colour side : both_colours) men_[count_++] = {side, Role::King};
  add(false);
}

std::string Ending::name() const {
  ByColour<std::string> sides{{"K", "K"}};
  for (const int man : {code_.first, code_.second}) {
    if (man != 0) sides[piece_of(man).colour] += letter_of(piece_of(man).role);
  }
  return sides[Colour::White] + "v" + sides[Colour::Black];
}

std::vector<Ending::Code> Ending::successors() const {
  std::vector<Code> codes;
  for (const auto& [man, other] :
       {std::pair(code_.first, code_.second), std::pair(code_.second, code_.first)}) {
    if (man == 0) continue;
    codes.push_back(sorted_code(other, 0).upright());
    if (piece_of(man).role != Role::Pawn) continue;
    for (const Role role : promotion_roles) {
      const int promoted = code_of({piece_of(man).colour, role});
      codes.push_back(sorted_code(promoted, other).upright());
      codes.push_back(sorted_code(promoted, 0).upright());
    }
  }
  return codes;
}

std::size_t Ending::index(const Placement& placement, Colour turn) const {
  const int rank = rank_of(placement[0]);
  std::size_t index = file_of(placement[0]) + (pawns_ > 0 ? 4 * (rank - 1) : triangle_rows[rank]);
  for (int man = 1; man < count_; ++man) index = index * 64 + index_of(placement[man]);
  return index * 2 + static_cast<std::size_t>(turn);
}

std::size_t Ending::index(const Board& board, Colour turn, bool swap) const {
  Placement placement{};
  Bitboard unplaced = board.occupied();
  for (int man = 0; man < count_; ++man) {
    const Colour colour = swap ? ~men_[man].colour : men_[man].colour;
    const Square square = (unplaced & board.men(colour, men_[man].role)).first();
    unplaced -= square;
    placement[man] = static_cast<Square>(index_of(square) ^ (swap ? 56 : 0));
  }
  placement = mirrored(placement);
  if (pawns_ == 0 && rank_of(placement[0]) > file_of(placement[0])) placement = transposed(placement);
  return index(placement, swap ? ~turn : turn);
}

Placement Ending::placement(std::size_t index) const {
  Placement placement{};
  index /= 2;
  for (int man = count_ - 1; man > 0; --man, index /= 64) placement[man] = static_cast<Square>(index % 64);
  const auto first = static_cast<int>(index);
  placement[0] =
      pawns_ > 0 ? square_at(first % 4, first / 4 + 1) : static_cast<Square>(triangle_squares[index]);
  return placement;
}

Placement Ending::mirrored(Placement placement) const {
  const int flip = (file_of(placement[0]) > 3 ? 7 : 0) | (pawns_ == 0 && rank_of(placement[0]) > 3 ? 56 : 0);
  for (Square& square : placement) square = static_cast<Square>(index_of(square) ^ flip);
  return placement;
}

Placement Ending::transposed(Placement placement) {
  for (Square& square : placement) square = square_at(rank_of(square), file_of(square));
  return placement;
}

}  // namespace caxton
