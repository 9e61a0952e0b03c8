/// Squares, and sets of them as bitboards.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "chess/piece.hpp"

namespace caxton {

/// Files and ranks count from 0. They convert to `int` for arithmetic, but neither an `int` nor the other
/// type converts to them: write `File{n}`.
enum File : int { FileA, FileB, FileC, FileD, FileE, FileF, FileG, FileH };
enum Rank : int { Rank1, Rank2, Rank3, Rank4, Rank5, Rank6, Rank7, Rank8 };

/// a1 is 0, b1 is 1, h8 is 63.
enum class Square : std::uint8_t {};

template <class Value>
using BySquare = EnumArray<Square, Value, 64>;

constexpr int index_of(Square square) { return static_cast<int>(square); }
constexpr File file_of(Square square) { return File{index_of(square) & 7}; }
constexpr Rank rank_of(Square square) { return Rank{index_of(square) >> 3}; }
constexpr Square square_at(File file, Rank rank) {
  assert(file >= FileA && file <= FileH && rank >= Rank1 && rank <= Rank8);
  return static_cast<Square>(rank * 8 + file);
}
constexpr Square operator+(Square square, int step) { return static_cast<Square>(index_of(square) + step); }
constexpr Square operator-(Square square, int step) { return square + -step; }

/// A rank counted from `side`'s edge as one counted from White's, and the other way round.
constexpr Rank relative_rank(Colour side, Rank rank) { return side == Colour::White ? rank : Rank{7 - rank}; }
/// The step of one of `side`'s Pawns.
constexpr int forward(Colour side) { return side == Colour::White ? 8 : -8; }

constexpr char file_letter(Square square) { return static_cast<char>('a' + file_of(square)); }
constexpr char rank_digit(Square square) { return static_cast<char>('1' + rank_of(square)); }
inline std::string name_of(Square square) { return {file_letter(square), rank_digit(square)}; }

/// "e4", in either case.
constexpr std::optional<Square> parse_square(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const int file = to_lower(text[0]) - 'a';
  const int rank = text[1] - '1';
  if (file < 0 || file > 7 || rank < 0 || rank > 7) return std::nullopt;
  return square_at(File{file}, Rank{rank});
}

/// A set of squares. A range-for visits them from a1 up.
class Bitboard {
 public:
  constexpr Bitboard() = default;
  constexpr explicit Bitboard(std::uint64_t bits) : bits_(bits) {}
  constexpr Bitboard(Square square) : bits_(std::uint64_t{1} << index_of(square)) {}

  static constexpr Bitboard all() { return Bitboard(~std::uint64_t{0}); }
  static constexpr Bitboard file(File file) { return Bitboard(0x0101010101010101ULL << file); }
  static constexpr Bitboard rank(Rank rank) { return Bitboard(0xFFULL << (8 * rank)); }
  static constexpr Bitboard dark() { return Bitboard(0xAA55AA55AA55AA55ULL); }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  constexpr explicit operator bool() const { return bits_ != 0; }
  [[nodiscard]] constexpr bool has(Square square) const { return (bits_ >> index_of(square) & 1) != 0; }
  [[nodiscard]] constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
  /// The least significant bit.
  [[nodiscard]] constexpr Square first() const {
    assert(bits_ != 0);
    return static_cast<Square>(std::countr_zero(bits_));
  }
  [[nodiscard]] constexpr int count() const {
    // Without a processor flag std::popcount is a library call; this form is inlined on any target.
    std::uint64_t sums = bits_ - (bits_ >> 1 & 0x5555555555555555ULL);
    sums = (sums & 0x3333333333333333ULL) + (sums >> 2 & 0x3333333333333333ULL);
    return static_cast<int>(((sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56);
  }
  /// Every square moved by `step`. Squares that would wrap round an edge must be taken out first.
  [[nodiscard]] constexpr Bitboard shifted(int step) const {
    return Bitboard(step > 0 ? bits_ << step : bits_ >> -step);
  }

  friend constexpr Bitboard operator&(Bitboard a, Bitboard b) { return Bitboard(a.bits_ & b.bits_); }
  friend constexpr Bitboard operator|(Bitboard a, Bitboard b) { return Bitboard(a.bits_ | b.bits_); }
  friend constexpr Bitboard operator^(Bitboard a, Bitboard b) { return Bitboard(a.bits_ ^ b.bits_); }
  /// The squares of `a` that are not in `b`.
  friend constexpr Bitboard operator-(Bitboard a, Bitboard b) { return Bitboard(a.bits_ & ~b.bits_); }
  constexpr Bitboard operator~() const { return Bitboard(~bits_); }
  constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
  constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
  constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
  constexpr Bitboard& operator-=(Bitboard other) { return *this = *this - other; }
  constexpr bool operator==(const Bitboard&) const = default;

  struct Iterator {
    std::uint64_t left;
    constexpr Square operator*() const { return Bitboard(left).first(); }
    constexpr void operator++() { left &= left - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };
  [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
  [[nodiscard]] static constexpr Iterator end() { return {0}; }

 private:
  std::uint64_t bits_ = 0;
};

inline constexpr Bitboard back_ranks = Bitboard::rank(Rank1) | Bitboard::rank(Rank8);

}  // namespace caxton
