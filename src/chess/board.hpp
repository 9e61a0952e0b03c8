/// Men on squares, with no rule about which or how many.
#pragma once

#include "chess/attacks.hpp"

namespace caxton {

class Board {
 public:
  [[nodiscard]] Bitboard occupied() const { return colours_[Colour::White] | colours_[Colour::Black]; }
  [[nodiscard]] Bitboard men(Colour side) const { return colours_[side]; }
  [[nodiscard]] Bitboard men(Role role) const { return roles_[role]; }
  [[nodiscard]] Bitboard men(Colour side, Role role) const { return colours_[side] & roles_[role]; }
  [[nodiscard]] Bitboard diagonal_movers() const { return men(Role::Bishop) | men(Role::Queen); }
  [[nodiscard]] Bitboard straight_movers() const { return men(Role::Rook) | men(Role::Queen); }

  /// The square must be occupied.
  [[nodiscard]] Role role_at(Square square) const {
    const auto bit = [&](Bitboard set) { return static_cast<int>(set.has(square)); };
    return static_cast<Role>(bit(men(Role::Knight) | men(Role::Rook) | men(Role::King)) |
                             bit(men(Role::Bishop) | men(Role::Rook)) << 1 |
                             bit(men(Role::Queen) | men(Role::King)) << 2);
  }
  [[nodiscard]] std::optional<Piece> at(Square square) const {
    if (!occupied().has(square)) return std::nullopt;
    return Piece{men(Colour::White).has(square) ? Colour::White : Colour::Black, role_at(square)};
  }

  /// Puts the man on each of the squares that is empty, and takes him off each where he stands.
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

  /// The men of `side` that attack `target` when lines are blocked by `blockers`.
  [[nodiscard]] Bitboard attackers(Colour side, Square target, Bitboard blockers) const {
    const Bitboard own = men(side);
    Bitboard found = (pawn_attacks(~side, target) & men(Role::Pawn)) |
                     (knight_attacks(target) & men(Role::Knight)) | (king_attacks(target) & men(Role::King));
    if (diagonal_rays(target) & diagonal_movers() & own)
      found |= bishop_attacks(target, blockers) & diagonal_movers();
    if (straight_rays(target) & straight_movers() & own)
      found |= rook_attacks(target, blockers) & straight_movers();
    return found & own;
  }
  [[nodiscard]] Bitboard attackers(Colour side, Square target) const {
    return attackers(side, target, occupied());
  }

  /// Every square that the Bishops, Rooks and Queens of `side` attack.
  [[nodiscard]] Bitboard slider_attacks(Colour side, Bitboard blockers) const {
    Bitboard attacked;
    for (const Square from : diagonal_movers() & men(side)) attacked |= bishop_attacks(from, blockers);
    for (const Square from : straight_movers() & men(side)) attacked |= rook_attacks(from, blockers);
    return attacked;
  }
  /// Every square that the other men of `side` attack.
  [[nodiscard]] Bitboard stepper_attacks(Colour side) const {
    Bitboard attacked = attacks_of_pawns(side, men(side, Role::Pawn));
    for (const Square from : men(side, Role::Knight)) attacked |= knight_attacks(from);
    for (const Square from : men(side, Role::King)) attacked |= king_attacks(from);
    return attacked;
  }

  /// Where a man can step or take, leaving aside castling, en passant and the safety of his King.
  [[nodiscard]] Bitboard targets(Piece man, Square from) const {
    const Colour side = man.colour;
    if (man.role != Role::Pawn) return attacks_of(man, from, occupied()) - men(side);
    const Bitboard single = Bitboard(from).shifted(forward(side)) - occupied();
    const Bitboard twice =
        (single & Bitboard::rank(relative_rank(side, 2))).shifted(forward(side)) - occupied();
    return single | twice | (pawn_attacks(side, from) & men(~side));
  }

  /// The men of either colour that stand alone between `target` and a slider of `side`.
  [[nodiscard]] Bitboard shields(Square target, Colour side) const {
    const Bitboard aimed =
        (diagonal_rays(target) & diagonal_movers()) | (straight_rays(target) & straight_movers());
    Bitboard found;
    for (const Square slider : aimed& men(side)) {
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
