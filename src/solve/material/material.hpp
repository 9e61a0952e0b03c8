/// Material balance, static exchange evaluation, and the target of a search for material.
#pragma once

#include "chess/position.hpp"

namespace caxton {

inline constexpr ByRole<int> role_points{{1, 3, 3, 5, 9, 0}};

/// How many points `side` is ahead.
[[nodiscard]] int material_balance(const Position& position, Colour side);

/// What a move adds to its maker's balance.
[[nodiscard]] inline int points_won_by(const Position& position, Move move) {
  const auto victim = position.victim(move);
  return (victim ? role_points[*victim] : 0) + role_points[move.becomes()] - role_points[move.role()];
}

/// A capture, a promotion or a check.
[[nodiscard]] inline bool is_forcing(const Position& position, Move move) {
  return points_won_by(position, move) > 0 || position.after(move).in_check();
}

/// The capture of the piece on `square` by its least valuable attacker, or the null move. A King that may
/// take risks nothing, and comes first.
[[nodiscard]] Move cheapest_capture(const Position& position, Square square);

/// The most that the side to move nets by starting the captures on a square.
[[nodiscard]] int exchange_gain(const Position& position, Square square);

/// A static exchange evaluation (SEE), cut off after one recapture: whether the piece that moves is taken at
/// a loss. A discovered check never is, and a pinned piece does not take.
[[nodiscard]] bool see_is_negative(const Position& position, Move move);

/// A dead position by insufficient material: the Kings with one Knight, or with Bishops of one colour.
[[nodiscard]] inline bool is_dead(const Position& position) {
  const Board& board = position.board();
  if (board.pieces(Role::Pawn) | board.orthogonal_sliders()) return false;
  const Bitboard minors = board.pieces(Role::Knight) | board.pieces(Role::Bishop);
  if (!minors.several()) return true;
  return !board.pieces(Role::Knight) && (!(minors & Bitboard::dark()) || !(minors - Bitboard::dark()));
}

/// With at most four pieces besides Kings and Pawns.
[[nodiscard]] inline bool is_ending(const Position& position) {
  const Board& board = position.board();
  return (board.occupied() - board.pieces(Role::Pawn) - board.pieces(Role::King)).count() <= 4;
}

/// A gain that one side is to make, counted from a starting position.
class MaterialTarget {
 public:
  /// At least `points`, which may be negative.
  MaterialTarget(const Position& start, Colour winner, int points);

  /// Also accepts a piece of this kind with any net gain. Knights and Bishops are one kind, and an even
  /// trade of such pieces wins none.
  void accept(Role role) { accepted_[role == Role::Bishop ? Role::Knight : role] = names_a_piece_ = true; }

  /// Also accepts a Rook, where no Knight or Bishop is given for it.
  void accept_whole_rook() { accepts_whole_rook_ = names_a_piece_ = true; }

  /// From the same start, with the same named pieces.
  [[nodiscard]] MaterialTarget or_points(int points) const {
    MaterialTarget other = *this;
    other.points_ = points;
    return other;
  }
  /// From the same start, with no named piece.
  [[nodiscard]] MaterialTarget with_points(int points) const {
    MaterialTarget other = or_points(points);
    other.accepts_whole_rook_ = false;
    other.accepted_ = {};
    other.names_a_piece_ = false;
    return other;
  }

  /// No loss for the defender, from the same start.
  [[nodiscard]] MaterialTarget for_other_side() const {
    MaterialTarget other = with_points(0);
    other.winner_ = ~winner_;
    other.baseline_ = -baseline_;
    return other;
  }

  [[nodiscard]] const Board& start() const { return start_; }
  [[nodiscard]] Colour winner() const { return winner_; }
  [[nodiscard]] int points() const { return points_; }
  /// The winner's balance at the start.
  [[nodiscard]] int baseline() const { return baseline_; }
  [[nodiscard]] int gain(const Position& position) const {
    return material_balance(position, winner_) - baseline_;
  }

  [[nodiscard]] bool won(const Position& position, int gain) const {
    return gain >= points_ || (gain >= least_gain() && has_named_piece(position.board()));
  }
  [[nodiscard]] bool won(const Position& position) const { return won(position, gain(position)); }
  /// The least gain that can reach the target.
  [[nodiscard]] int least_gain() const { return names_a_piece_ ? std::min(points_, 1) : points_; }

 private:
  [[nodiscard]] bool has_named_piece(const Board& board) const;

  Board start_;
  Colour winner_;
  int baseline_;
  int points_;
  ByRole<bool> accepted_;
  bool accepts_whole_rook_ = false;
  bool names_a_piece_ = false;
};

}  // namespace caxton
