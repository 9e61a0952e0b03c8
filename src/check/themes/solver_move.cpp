#include "check/themes/solver_move.hpp"

#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {

std::vector<SolverMove> solver_moves(Position position, std::span<const Move> moves, Colour solver) {
  std::vector<SolverMove> steps;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Position next = position.after(moves[index]);
    if (position.turn() == solver)
      steps.push_back({position, moves[index], next, moves.subspan(index + 1), steps.empty()});
    position = next;
  }
  return steps;
}

int rank_among_pieces(const Board& board, Square square) {
  return board.role_at(square) == Role::King ? 100 : role_points[board.role_at(square)];
}

Bitboard reach_of(const Board& board, Square square, Colour side) {
  return attacks_of({side, board.role_at(square)}, square, board.occupied());
}

bool is_threatened(const Board& board, Square square, Square from, Colour attacker) {
  if (rank_among_pieces(board, square) > rank_among_pieces(board, from)) return true;
  const Bitboard guards = board.attackers(~attacker, square) -
                          board.slider_blockers(board.pieces(~attacker, Role::King).first(), attacker);
  return guards.count() < (board.attackers(attacker, square) | from).count();
}

Bitboard later_targets(const SolverMove& step) {
  Bitboard squares;
  for (std::size_t index = 1; index < step.rest.size(); index += 2) squares |= step.rest[index].to();
  return squares;
}

std::vector<LineUp> line_ups(const Board& board, Colour us) {
  std::vector<LineUp> found;
  for (const Square slider : sliders_of(board, us)) {
    const Bitboard reach = reach_of(board, slider, us);
    for (const Square front : reach& board.pieces(~us)) {
      const Bitboard beyond =
          attacks_of({us, board.role_at(slider)}, slider, board.occupied() - front) - reach;
      for (const Square back : beyond& board.pieces(~us)) found.push_back({slider, front, back});
    }
  }
  return found;
}

bool is_back_rank_check(const Position& mated) {
  const Board& board = mated.board();
  const Square king = mated.king(mated.turn());
  const Bitboard home = Bitboard::rank(relative_rank(mated.turn(), Rank1));
  return home.has(king) && (mated.checkers() & home & board.orthogonal_sliders()) &&
         ((king_attacks(king) - home) & board.pieces(mated.turn()));
}

bool smothers(const SolverMove& step) {
  const Position& end = step.after;
  return is_checkmate(end) && (end.checkers() & end.board().pieces(Role::Knight)) &&
         !(king_attacks(end.king(end.turn())) - end.board().pieces(end.turn()));
}

}  // namespace caxton
