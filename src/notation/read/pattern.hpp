/// A written move before it meets a position: who moves, from where, to where or taking what.
#pragma once

#include "base/source.hpp"
#include "chess/square.hpp"

namespace caxton {

/// What is said of the man that moves, or of his victim.
struct ManPattern {
  std::optional<Role> role;
  Bitboard squares = Bitboard::all();     ///< Where he may stand.
  Bitboard pawn_files = Bitboard::all();  ///< The files that a Pawn is named for: the B of `BP`.
  std::optional<Wing> wing;               ///< The K of `KR`.
  bool doubled = false;                   ///< "the doubled Pawn"
};

enum class Capture : std::uint8_t { Unsaid, Yes, No };

enum class CheckMark : std::uint8_t {
  None,
  Check,
  Discovered,
  Double,
  DoubleOrMate,  ///< `++`, which is used for both.
  Mate,
};

struct MovePattern {
  enum class Kind : std::uint8_t { Ordinary, Castling, Null, Wild };

  Kind kind = Kind::Ordinary;
  /// If so, every set of squares is as White would count it, and is turned over for Black.
  bool descriptive = false;
  ManPattern mover;  ///< For castling, its wing is the side to castle on.
  Bitboard target = Bitboard::all();
  Capture capture = Capture::Unsaid;
  ManPattern victim;
  std::optional<Role> promotion;
  bool en_passant = false;
  CheckMark mark = CheckMark::None;
};

/// One way to take some characters as a move. Most moves have one, but `bc4` may be a Pawn's or a Bishop's,
/// and in "P. takes Q. R. P. takes P." the first move may end after "Q." or after "R.".
struct Spelling {
  MovePattern pattern;
  TextRange where;
  std::string_view assessment;  ///< "!?"
  std::size_t after = 0;        ///< If not 0, it holds only where the move before ends at this offset.
  bool second_choice = false;   ///< It is tried only if no other spelling gives a move.
  bool careless = false;        ///< Its letter case is not the usual one, or it lacks its dash.
  bool lacks_rank = false;      ///< `R-K`, which is either old usage for `R-K1` or a slip.
};

/// Squares as the other side counts them.
constexpr Bitboard turned_over(Bitboard squares) { return Bitboard(__builtin_bswap64(squares.bits())); }

/// The files that descriptive notation names for a man: one for the King or Queen, else two.
constexpr Bitboard files_of(Role role, std::optional<Wing> wing = std::nullopt) {
  if (role == Role::King) return Bitboard::file(4);
  if (role == Role::Queen) return Bitboard::file(3);
  const int file = role == Role::Rook ? 0 : role == Role::Knight ? 1 : 2;
  if (!wing) return Bitboard::file(file) | Bitboard::file(7 - file);
  return Bitboard::file(*wing == Wing::Queen ? file : 7 - file);
}

constexpr Wing wing_of_file(int file) { return file < 4 ? Wing::Queen : Wing::King; }

}  // namespace caxton
