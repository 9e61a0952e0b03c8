#include "solve/tablebase/ending.hpp"

#include <algorithm>

namespace caxton {
namespace {

/// From 1 to 10, and 0 for a King or no piece.
constexpr int strength_of(std::optional<Piece> piece, Colour white) {
  return !piece || piece->role == Role::King
             ? 0
             : 2 * static_cast<int>(piece->role) + (piece->colour == white ? 2 : 1);
}

/// The two strengths, the greater first, as digits to the base 11.
std::size_t number_of(const PieceList& pieces, Colour white) {
  int greatest = 0;
  int sum = 0;
  for (const std::optional<Piece> piece : pieces) {
    greatest = std::max(greatest, strength_of(piece, white));
    sum += strength_of(piece, white);
  }
  return greatest * 11 + sum - greatest;
}

/// Exchanges the bits of `mask` with those so far above them.
constexpr std::uint64_t exchanged(std::uint64_t bits, std::uint64_t mask, int distance) {
  const std::uint64_t differing = (bits ^ bits >> distance) & mask;
  return bits ^ differing ^ differing << distance;
}

}  // namespace

Bitboard Reflection::of(Bitboard squares) const {
  std::uint64_t bits = squares.bits();
  if ((flip & 7) != 0)
    bits = exchanged(exchanged(exchanged(bits, 0x5555555555555555, 1), 0x3333333333333333, 2),
                     0x0F0F0F0F0F0F0F0F, 4);
  if ((flip & 56) != 0) bits = __builtin_bswap64(bits);
  if (transposes)
    bits = exchanged(exchanged(exchanged(bits, 0x00AA00AA00AA00AA, 7), 0x0000CCCC0000CCCC, 14),
                     0x00000000F0F0F0F0, 28);
  return Bitboard(bits);
}

Ending::Ending(const PieceList& pieces) {
  is_swapped_ = number_of(pieces, Colour::Black) > number_of(pieces, Colour::White);
  const Colour white = is_swapped_ ? Colour::Black : Colour::White;
  number_ = number_of(pieces, white);
  const auto order = [&](int source) {
    const std::optional<Piece> piece = pieces[source];
    const int group = !piece ? 3 : piece->role == Role::Pawn ? 0 : piece->role == Role::King ? 1 : 2;
    return std::tuple(group, -strength_of(piece, white), piece && piece->colour != white, source);
  };
  sources_ = {0, 1, 2, 3};
  std::ranges::sort(sources_, {}, order);
  for (const int source : sources_) {
    const std::optional<Piece> piece = pieces[source];
    if (!piece) break;
    pieces_[count_++] = {is_swapped_ ? ~piece->colour : piece->colour, piece->role};
    if (piece->role == Role::Pawn) ++pawns_;
  }
}

std::string Ending::name(std::size_t slice) const {
  ByColour<std::string> sides;
  for (int slot = pawns_; slot < count_ + pawns_; ++slot)
    sides[pieces_[slot % count_].colour] += letter_of(pieces_[slot % count_].role);
  std::string name = sides[Colour::White] + "v" + sides[Colour::Black];
  for (int slot = 0; slot < pawns_; ++slot) name += "-" + name_of(placement(slice, 0)[slot]);
  return name;
}

PieceSquares Ending::placement(std::size_t slice, std::size_t row) const {
  constexpr std::array<int, 10> triangle{0, 1, 2, 3, 9, 10, 11, 18, 19, 27};
  PieceSquares placement{};
  std::size_t digits = (slice * rows() + row) / 2;
  for (int slot = last() - 1; slot > 0; --slot, digits /= 64)
    placement[slot] = static_cast<Square>(digits % 64);
  placement[0] = static_cast<Square>(pawns_ > 0 ? digits : triangle[digits]);
  return placement;
}

}  // namespace caxton
