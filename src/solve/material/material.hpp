/// Counting men, and saying when enough of them have been won.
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

/// The capture of the man on `square` by the least man that may take him, or the null move.
[[nodiscard]] Move cheapest_capture(const Position& position, Square square);

/// Whether the man that moves is taken at a loss to his side, even if it takes back. A move that unmasks a
/// check is not, and a pinned man does not take.
[[nodiscard]] bool loses_by_exchange(const Position& position, Move move);

/// Neither side can ever mate: the Kings with one Knight, or with Bishops of one colour.
[[nodiscard]] inline bool is_dead(const Position& position) {
  const Board& board = position.board();
  if (board.men(Role::Pawn) | board.straight_movers()) return false;
  const Bitboard minors = board.men(Role::Knight) | board.men(Role::Bishop);
  if (!minors.several()) return true;
  return !board.men(Role::Knight) && (!(minors & Bitboard::dark()) || !(minors - Bitboard::dark()));
}

/// A gain that one side is to make, counted from a starting position.
class Spoils {
 public:
  /// At least `points`, which may be negative.
  Spoils(const Position& start, Colour winner, int points);

  /// Also accepts a man of this kind with any net gain. Knights and Bishops are one kind, and an even
  /// trade of such men wins none.
  void accept(Role role) { accepted_[role == Role::Bishop ? Role::Knight : role] = names_a_man_ = true; }

  /// From the same start, with no named man.
  [[nodiscard]] Spoils with_points(int points) const {
    Spoils other = *this;
    other.points_ = points;
    other.accepted_ = {};
    other.names_a_man_ = false;
    return other;
  }

  [[nodiscard]] Colour winner() const { return winner_; }
  [[nodiscard]] int points() const { return points_; }
  /// The winner's balance at the start.
  [[nodiscard]] int baseline() const { return baseline_; }
  [[nodiscard]] int gain(const Position& position) const {
    return material_balance(position, winner_) - baseline_;
  }

  [[nodiscard]] bool won(const Position& position, int gain) const {
    return gain >= points_ || (gain >= least_gain() && has_named_man(position.board()));
  }
  [[nodiscard]] bool won(const Position& position) const { return won(position, gain(position)); }
  /// The least gain with which they can be won.
  [[nodiscard]] int least_gain() const { return names_a_man_ ? std::min(points_, 1) : points_; }

 private:
  [[nodiscard]] bool has_named_man(const Board& board) const;

  Board start_;
  Colour winner_;
  int baseline_;
  int points_;
  ByRole<bool> accepted_;
  bool names_a_man_ = false;
};

}  // namespace caxton
