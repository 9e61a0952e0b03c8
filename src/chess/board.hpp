/// Pieces on squares, with no rule about which or how many.
#pragma once

#include "chess/attacks.hpp"

namespace caxton {

class Board {
 public:
  [[nodiscard]] Bitboard occupied() const { return colours_[Colour::White] | colours_[Colour::Black]; }
  [[nodiscard]] Bitboard pieces(Colour side) const { return colours_[side]; }
  [[nodiscard]] Bitboard pieces(Role role) const { return roles_[role]; }
  [[nodiscard]] Bitboard pieces(Colour side, Role role) const { return colours_[side] & roles_[role]; }
  [[nodiscard]] Bitboard diagonal_sliders() const { return pieces(Role::Bishop) | pieces(Role::Queen); }
  [[nodiscard]] Bitboard orthogonal_sliders() const { return pieces(Role::Rook) | pieces(Role::Queen); }

  [[nodiscard]] Role role_at(Square square) const {
    assert(occupied().has(square));
    const auto bit = [&](Bitboard set) { return static_cast<int>(set.has(square)); };
    return static_cast<Role>(bit(pieces(Role::Knight) | pieces(Role::Rook) | pieces(Role::King)) |
                             bit(pieces(Role::Bishop) | pieces(Role::Rook)) << 1 |
                             bit(pieces(Role::Queen) | pieces(Role::King)) << 2);
  }
  [[nodiscard]] std::optional<Piece> at(Square square) const {
    if (!occupied().has(square)) return std::nullopt;
    return Piece{pieces(Colour::White).has(square) ? Colour::White : Colour::Black, role_at(square)};
  }

  /// Puts the piece on each of the squares that is empty, and takes it off each where it stands.
  void toggle(Piece piece, Bitboard squares) {
    colours_[piece.colour] ^= squares;
    roles_[piece.role] ^= squares;
  }
  void clear(Square square) {
    for (Bitboard& set : colours_.values) set -= square;
    for (Bitboard& set : roles_.values) set -= square;
  }
  void put(Piece piece, Square square) {
    clear(square);
    toggle(piece, square);
  }

  /// The pieces of `side` that attack `target` when lines are blocked by `blockers`.
  [[nodiscard]] Bitboard attackers(Colour side, Square target, Bitboard blockers) const {
    const Bitboard own = pieces(side);
    Bitboard found = (pawn_attacks(~side, target) & pieces(Role::Pawn)) |
                     (knight_attacks(target) & pieces(Role::Knight)) |
                     (king_attacks(target) & pieces(Role::King));
    if (diagonal_rays(target) & diagonal_sliders() & own)
      found |= bishop_attacks(target, blockers) & diagonal_sliders();
    if (orthogonal_rays(target) & orthogonal_sliders() & own)
      found |= rook_attacks(target, blockers) & orthogonal_sliders();
    return found & own;
  }
  [[nodiscard]] Bitboard attackers(Colour side, Square target) const {
    return attackers(side, target, occupied());
  }

  /// Every square that the Bishops, Rooks and Queens of `side` attack.
  [[nodiscard]] Bitboard slider_attacks(Colour side, Bitboard blockers) const {
    Bitboard attacked;
    for (const Square from : diagonal_sliders() & pieces(side)) attacked |= bishop_attacks(from, blockers);
    for (const Square from : orthogonal_sliders() & pieces(side)) attacked |= rook_attacks(from, blockers);
    return attacked;
  }
  /// Every square that the Pawns, Knights and King of `side` attack.
  [[nodiscard]] Bitboard leaper_attacks(Colour side) const {
    Bitboard attacked = attacks_of_pawns(side, pieces(side, Role::Pawn));
    for (const Square from : pieces(side, Role::Knight)) attacked |= knight_attacks(from);
    for (const Square from : pieces(side, Role::King)) attacked |= king_attacks(from);
    return attacked;
  }

  /// Where a piece can step or take, leaving aside castling, en passant and the safety of its King.
  [[nodiscard]] Bitboard targets(Piece piece, Square from) const {
    const Colour side = piece.colour;
    if (piece.role != Role::Pawn) return attacks_of(piece, from, occupied()) - pieces(side);
    const Bitboard single = Bitboard(from).shifted(forward(side)) - occupied();
    const Bitboard twice =
        (single & Bitboard::rank(relative_rank(side, Rank3))).shifted(forward(side)) - occupied();
    return single | twice | (pawn_attacks(side, from) & pieces(~side));
  }

  /// The pieces of either colour that stand alone between `target` and a slider of `side`: pinned pieces, and
  /// those that can give a discovered attack.
  [[nodiscard]] Bitboard slider_blockers(Square target, Colour side) const {
    const Bitboard aimed =
        (diagonal_rays(target) & diagonal_sliders()) | (orthogonal_rays(target) & orthogonal_sliders());
    Bitboard found;
    for (const Square slider : aimed& pieces(side)) {
      const Bitboard in_the_way = between(target, slider) & occupied();
      if (!in_the_way.several()) found |= in_the_way;
    }
    return found;
  }

  bool operator==(const Board&) const = default;

 private:
  ByRole<Bitboard> roles_;
  ByColour<Bitboard> colours_;
};

}  // namespace caxton
