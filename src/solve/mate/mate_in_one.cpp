#include "solve/mate/mate_in_one.hpp"

#include "chess/generator.hpp"
#include "chess/movegen.hpp"
#include "chess/processor.hpp"

namespace caxton {
namespace {

/// A sink for the generator that stops at a mate. Most checks leave the King a flight square, and that
/// is seen here without making the move.
class MateFinder {
 public:
  explicit MateFinder(const Position& position) : position_(position), checks_(position) {}

  bool piece(Role role, Square from, Bitboard targets) {
    targets &= checks_.of(role, from);
    if (!targets) return false;
    const Bitboard to_cover = flights_left_by(from);
    for (const Square to : targets) {
      if (to_cover - attacks_of({position_.turn(), role}, to, {})) continue;
      if (is_simply_taken(from, to)) continue;
      if (mates({role, from, to})) return true;
    }
    return false;
  }

  bool pawns(int step, Bitboard targets) {
    for (const Square to : targets& checks_.for_pawns(step)) {
      if (for_pawn_moves(to - step, to, [&](Move move) { return special(move); })) return true;
    }
    return false;
  }

  bool special(Move move) { return position_.after(move).in_check() && mates(move); }

  [[nodiscard]] bool ignores_king() const { return checks_.rules_out_king(position_); }

  [[nodiscard]] Move found() const { return found_; }

 private:
  /// The flight squares that no line opened by leaving `from` could reach.
  Bitboard flights_left_by(Square from) {
    if (!flights_known_) {
      const Board& board = position_.board();
      const Colour us = position_.turn();
      seen_by_sliders_ = board.slider_attacks(us, board.occupied() - checks_.king);
      flights_ = king_attacks(checks_.king) - board.pieces(~us) - seen_by_sliders_ - board.leaper_attacks(us);
      flights_known_ = true;
    }
    return seen_by_sliders_.has(from) ? flights_ - diagonal_rays(from) - orthogonal_rays(from) - from
                                      : flights_;
  }

  /// Whether the one checker can be taken. A piece on no line with its King cannot be pinned.
  [[nodiscard]] bool is_simply_taken(Square from, Square to) const {
    if (checks_.discoverers.has(from)) return false;
    const Board& board = position_.board();
    const Bitboard takers = board.attackers(~position_.turn(), to, board.occupied() - from) - checks_.king;
    return static_cast<bool>(takers - diagonal_rays(checks_.king) - orthogonal_rays(checks_.king));
  }

  /// `move` gives check.
  bool mates(Move move) {
    if (has_legal_move(position_.after(move))) return false;
    found_ = move;
    return true;
  }

  const Position& position_;
  CheckSquares checks_;
  bool flights_known_ = false;
  Bitboard seen_by_sliders_;
  Bitboard flights_;
  Move found_{};
};

}  // namespace

CAXTON_HOT Move mate_in_one(const Position& position) {
  MateFinder finder(position);
  generate(position, finder);
  return finder.found();
}

}  // namespace caxton
