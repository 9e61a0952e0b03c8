/// The squares that a piece attacks.
///
/// Sliders use kindergarten bitboards: a multiplication gathers the six inner squares of a line into an
/// index. The tables are small enough for the first-level cache and are built by the compiler, so they
/// cost nothing at start-up.
#pragma once

#include "chess/square.hpp"

namespace caxton {

struct AttackTables {
  struct Lines {
    Bitboard rank, rising, falling, orthogonal;  ///< Each without the square itself.
  };
  BySquare<Lines> lines;
  BySquare<Bitboard> knight, king;
  ByColour<BySquare<Bitboard>> pawn;
  std::array<std::array<Bitboard, 64>, 8> across;  ///< By file and occupancy, repeated on every rank.
  std::array<std::array<Bitboard, 64>, 8> upward;  ///< By rank and occupancy, on the a-file.
  BySquare<BySquare<Bitboard>> between, line;

  static constexpr std::size_t across_index(Bitboard on_line) {
    return on_line.bits() * Bitboard::file(FileB).bits() >> 58;
  }
  static constexpr std::size_t upward_index(Bitboard on_a_file) {
    return on_a_file.bits() * 0x0080402010080400ULL >> 58;
  }
};

extern const AttackTables attack_tables;

inline Bitboard knight_attacks(Square from) { return attack_tables.knight[from]; }
inline Bitboard king_attacks(Square from) { return attack_tables.king[from]; }
inline Bitboard pawn_attacks(Colour side, Square from) { return attack_tables.pawn[side][from]; }

/// Everything that a set of Pawns attacks.
constexpr Bitboard attacks_of_pawns(Colour side, Bitboard pawns) {
  return (pawns - Bitboard::file(FileA)).shifted(forward(side) - 1) |
         (pawns - Bitboard::file(FileH)).shifted(forward(side) + 1);
}

/// Attacks along one rank or diagonal through `from`.
inline Bitboard attacks_along(Bitboard line, Square from, Bitboard occupied) {
  return line & attack_tables.across[file_of(from)][AttackTables::across_index(line & occupied)];
}

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
  const auto& lines = attack_tables.lines[from];
  return attacks_along(lines.rising, from, occupied) | attacks_along(lines.falling, from, occupied);
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
  const Bitboard on_a_file = Bitboard(occupied.bits() >> file_of(from)) & Bitboard::file(FileA);
  const Bitboard upward = attack_tables.upward[rank_of(from)][AttackTables::upward_index(on_a_file)];
  return Bitboard(upward.bits() << file_of(from)) |
         attacks_along(attack_tables.lines[from].rank, from, occupied);
}

/// What a Bishop and a Rook attack on an empty board.
inline Bitboard diagonal_rays(Square from) {
  return attack_tables.lines[from].rising | attack_tables.lines[from].falling;
}
inline Bitboard orthogonal_rays(Square from) { return attack_tables.lines[from].orthogonal; }

inline Bitboard attacks_of(Piece piece, Square from, Bitboard occupied) {
  switch (piece.role) {
    case Role::Pawn: return pawn_attacks(piece.colour, from);
    case Role::Knight: return knight_attacks(from);
    case Role::Bishop: return bishop_attacks(from, occupied);
    case Role::Rook: return rook_attacks(from, occupied);
    case Role::Queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    case Role::King: break;
  }
  return king_attacks(from);
}

/// The squares strictly between two on one line; else none.
inline Bitboard between(Square a, Square b) { return attack_tables.between[a][b]; }
/// The whole line through two squares, edge to edge; else none.
inline Bitboard line_through(Square a, Square b) { return attack_tables.line[a][b]; }

}  // namespace caxton
