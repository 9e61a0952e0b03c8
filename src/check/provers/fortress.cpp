#include "check/provers/fortress.hpp"

#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// All but the Kings and the Pawns.
Bitboard officers(const Board& board) {
  return board.occupied() - board.pieces(Role::Pawn) - board.pieces(Role::King);
}

/// The fewer pieces there are, the less of a wall holds them.
bool has_wall(const Board& board) {
  const int blocked = blocked_pawns(board);
  return blocked >= 2 && officers(board).count() <= 2 * blocked - 1;
}

Square king_square(const Board& board, Colour side) { return board.pieces(side, Role::King).first(); }

/// Whether the attacker has Pawns, and each has a Pawn in its way or the defender's King near its path. A
/// Queen breaks any such blockade, and a Rook often does, in fifty moves or more.
bool has_blockade(const Board& board, Colour defender) {
  const Bitboard pawns = board.pieces(~defender, Role::Pawn);
  if (!pawns || (board.pieces(~defender) & board.orthogonal_sliders())) return false;
  Bitboard held = board.pieces(defender, Role::Pawn);
  for (const Square step : king_attacks(king_square(board, defender))) held |= king_attacks(step) | step;
  for (const Square pawn : pawns) {
    const Square promotion = square_at(file_of(pawn), relative_rank(~defender, Rank8));
    if (!((between(pawn, promotion) | promotion) & held)) return false;
  }
  return true;
}

/// Whether a piece is guarded by a Pawn, and the King stands by a Pawn that the other King cannot get behind:
/// one on a Knight's file, or on its first square of a file further in. A Queen wins if her King is past the
/// piece already, and a Pawn may break through.
bool has_anchored_piece(const Board& board, Colour defender) {
  const Bitboard safe =
      (Bitboard::rank(relative_rank(defender, Rank2)) - Bitboard::file(FileA) - Bitboard::file(FileH)) |
      Bitboard::file(FileB) | Bitboard::file(FileG);
  const Bitboard pawns = board.pieces(defender, Role::Pawn) & king_attacks(king_square(board, defender));
  if (!(pawns & safe) || board.pieces(~defender, Role::Pawn)) return false;
  const auto height = [&](Square square) { return relative_rank(defender, rank_of(square)); };
  for (const Square piece : attacks_of_pawns(defender, pawns) & officers(board) & board.pieces(defender)) {
    if (!board.pieces(~defender, Role::Queen) || height(king_square(board, ~defender)) > height(piece))
      return true;
  }
  return false;
}

/// Whether two minor pieces stand as in a known fortress against a Queen: Knights side by side at their King,
/// Karstedt's Bishop and Knight, or Lolli's Bishops.
bool has_minor_piece_shelter(const Board& board, Colour defender) {
  const Square king = king_square(board, defender);
  const Bitboard knights = board.pieces(defender, Role::Knight);
  const Bitboard bishops = board.pieces(defender, Role::Bishop);
  if (const Bitboard near = knights & king_attacks(king); near.several())
    return static_cast<bool>(king_attacks(near.first()) & orthogonal_rays(near.first()) & near);
  // Counted along the long diagonal from the corner that is nearest to the King.
  const auto from_corner = [&](int steps) {
    return square_at(File{file_of(king) <= FileD ? steps : FileH - steps},
                     Rank{rank_of(king) <= Rank4 ? steps : Rank8 - steps});
  };
  if (king != from_corner(0) && !king_attacks(from_corner(0)).has(king)) return false;
  const bool karstedt = bishops.has(from_corner(1)) && knights.has(from_corner(3));
  const bool lolli = bishops.has(from_corner(2)) && (bishops & king_attacks(from_corner(1))).several();
  return karstedt || lolli;
}

bool has_passed_pawn(const Board& board, Colour side) {
  const Bitboard enemies = board.pieces(~side, Role::Pawn);
  const Bitboard stopped = enemies | attacks_of_pawns(~side, enemies);
  for (const Square pawn : board.pieces(side, Role::Pawn)) {
    const Square promotion = square_at(file_of(pawn), relative_rank(side, Rank8));
    if (!((between(pawn, promotion) | pawn) & stopped)) return true;
  }
  return false;
}

/// Whether the attacker's King has no square to go to, so that it cannot help its one piece.
bool has_caged_king(const Board& board, Colour defender) {
  for (const Square step :
       king_attacks(king_square(board, ~defender)) - board.pieces(~defender, Role::Pawn)) {
    if (!board.attackers(defender, step)) return false;
  }
  return true;
}

}  // namespace

bool resets_clock(const Position& position, Move move) {
  return move.role() == Role::Pawn || position.victim(move);
}

bool has_few_pieces(const Board& board) {
  constexpr int most_pieces = 10;
  return board.occupied().count() <= most_pieces;
}

bool has_only_wrong_pawns(const Board& board, Colour side) {
  const Bitboard pawns = board.pieces(side, Role::Pawn);
  return std::ranges::any_of(std::array{FileA, FileH}, [&](File file) {
    const bool is_dark = Bitboard::dark().has(square_at(file, relative_rank(side, Rank8)));
    const Bitboard wrong_bishops =
        board.pieces(Role::Bishop) & (is_dark ? ~Bitboard::dark() : Bitboard::dark());
    return !(pawns - Bitboard::file(file)) && !((officers(board) & board.pieces(side)) - wrong_bishops);
  });
}

bool holds_wrong_corner(const Board& board, Colour defender) {
  const Bitboard pawns = board.pieces(~defender, Role::Pawn);
  if (!pawns || !has_only_wrong_pawns(board, ~defender)) return false;
  const Square corner = square_at(file_of(pawns.first()), relative_rank(~defender, Rank8));
  return (king_attacks(corner) | corner).has(king_square(board, defender));
}

bool is_pawn_ending(const Board& board) { return !officers(board); }

int blocked_pawns(const Board& board) {
  return (board.pieces(Colour::White, Role::Pawn).shifted(forward(Colour::White)) &
          board.pieces(Colour::Black, Role::Pawn))
      .count();
}

bool may_be_walled_in(const Position& position, const Evaluation& evaluation) {
  constexpr int least_blocked = 3;
  const auto is_walled = [](const Board& board) {
    return !is_pawn_ending(board) && blocked_pawns(board) >= least_blocked && has_wall(board);
  };
  Position at = position;
  return !evaluation.mate && (is_walled(at.board()) || std::ranges::any_of(evaluation.line, [&](Move move) {
                                return is_walled((at = at.after(move)).board());
                              }));
}

bool may_be_fortress(const Position& position, const Evaluation& evaluation) {
  constexpr int overwhelming = 1'000;
  if (evaluation.mate) return false;
  const Board& board = position.board();
  if (has_wall(board)) return true;
  if (std::abs(evaluation.centipawns) >= overwhelming) return false;
  if (has_few_pieces(board)) return true;
  // Else only if the engine's own line, though long, takes no step forward.
  Position at = position;
  for (const Move move : evaluation.line) {
    if (resets_clock(at, move)) return false;
    at = at.after(move);
  }
  return evaluation.line.size() >= 8;
}

bool has_makings_of_fortress(const Board& board, Colour defender) {
  if (has_wall(board)) return true;
  // A second piece can attack what the first ties down.
  if ((officers(board) & board.pieces(~defender)).several()) return false;
  return has_blockade(board, defender) || has_anchored_piece(board, defender) ||
         has_minor_piece_shelter(board, defender) || has_caged_king(board, defender);
}

bool is_won_on_material(const Position& position, Colour winner) {
  constexpr int ending_officers = 4;
  const Board& board = position.board();
  if (has_wall(board) || has_only_wrong_pawns(board, winner)) return false;
  if (!has_few_pieces(board) && officers(board).count() > ending_officers) return true;
  if (has_passed_pawn(board, ~winner) || is_too_long_for_engine(position)) return false;
  const Bitboard pawns = board.pieces(winner, Role::Pawn);
  if (officers(board) && !(officers(board) & board.pieces(~winner))) {
    const Bitboard inner_pawns = pawns - Bitboard::file(FileA) - Bitboard::file(FileH);
    if (board.orthogonal_sliders() || inner_pawns.several()) return true;
  }
  // A minor piece more draws without Pawns, and so do two Pawns more in many endings.
  return material_balance(position, winner) >= role_points[pawns ? Role::Knight : Role::Rook] &&
         !has_makings_of_fortress(board, ~winner);
}

bool has_desperado(const Position& position, Colour defender) {
  if (position.turn() != defender || position.in_check() || legal_checks(position).empty()) return false;
  const MoveList moves = legal_moves(position);
  return position.board().orthogonal_sliders().has(moves[0].from()) &&
         std::ranges::all_of(moves, [&](Move move) { return move.from() == moves[0].from(); });
}

bool is_too_long_for_engine(const Position& position) {
  const Board& board = position.board();
  const int men = board.occupied().count();
  // With a smaller lead most such endings are drawn, and the engine does not score a larger one as level.
  const int lead = std::abs(material_balance(position, Colour::White));
  // One blocked pair changes little: Timman–Velimirović, 1979, is a win in over fifty moves.
  const bool has_free_pawns = board.pieces(Role::Pawn).count() > 2 * std::min(blocked_pawns(board), 1);
  if (men > 5) return !has_free_pawns && lead >= 2 && lead <= 4;
  return men == 5 && std::ranges::any_of(both_colours, [&](Colour side) {
           const Bitboard bishops = board.pieces(side, Role::Bishop);
           const Bitboard knights = board.pieces(side, Role::Knight);
           const bool pair = (bishops & Bitboard::dark()) && (bishops - Bitboard::dark());
           return (pair && board.pieces(~side, Role::Knight)) ||
                  (knights.several() && board.pieces(~side, Role::Pawn)) ||
                  ((bishops | knights).several() && board.pieces(~side, Role::Queen));
         });
}

}  // namespace caxton
