#include "check/themes/tactic.hpp"

#include "check/themes/solver_move.hpp"
#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// Whether the solver's next move takes the piece that stands on one of `squares`. Where the line stops, the
/// piece that moved must be safe instead.
bool pays_off(const SolverMove& step, Square attacker, Bitboard squares) {
  if (step.rest.size() < 2)
    return step.is_key && has_legal_move(step.after) && exchange_gain(step.after, attacker) == 0;
  const Move reply = step.rest[0];
  if (squares.has(reply.from()) && reply.to() == attacker)
    return step.rest[1].to() == attacker &&
           role_points[reply.role()] > role_points[step.after.board().role_at(attacker)];
  return reply.to() != attacker && (squares - reply.from()).has(step.rest[1].to());
}

std::optional<Tactic> fork_of(const SolverMove& step) {
  const Board& board = step.after.board();
  const Square from = step.move.to();
  std::vector<Square> attacked;
  Bitboard squares;
  for (const Square square :
       (reach_of(board, from, step.us()) & board.pieces(~step.us())) - board.pieces(Role::Pawn)) {
    if (!is_threatened(board, square, from, step.us())) continue;
    attacked.push_back(square);
    squares |= square;
  }
  if (attacked.size() < 2 || !pays_off(step, from, squares)) return std::nullopt;
  std::ranges::stable_sort(attacked, std::greater(),
                           [&](Square square) { return rank_among_pieces(board, square); });
  const Tactic fork{TacticKind::Fork, step.move.becomes(), board.role_at(attacked[0]),
                    board.role_at(attacked[1])};
  // The phrases cannot say "both Rooks".
  return fork.first != fork.second ? std::optional(fork) : std::nullopt;
}

std::optional<Tactic> pin_or_skewer_of(const SolverMove& step) {
  const Board& board = step.after.board();
  for (const LineUp& line : line_ups(board, step.us())) {
    if (line.slider != step.move.to() || board.role_at(line.front) == Role::Pawn ||
        board.role_at(line.back) == Role::Pawn)
      continue;
    const int front = rank_among_pieces(board, line.front);
    const int back = rank_among_pieces(board, line.back);
    const Tactic tactic{front < back ? TacticKind::Pin : TacticKind::Skewer, step.move.becomes(),
                        board.role_at(line.front), board.role_at(line.back)};
    const Square prize = front < back ? line.front : line.back;
    const bool forces = front < back || is_threatened(board, line.front, line.slider, step.us());
    const bool worth_it = step.rest.size() >= 2 || is_threatened(board, prize, line.slider, step.us());
    if (front != back && forces && worth_it && pays_off(step, line.slider, prize)) return tactic;
  }
  return std::nullopt;
}

std::optional<Tactic> discovery_of(const SolverMove& step) {
  const Board& board = step.after.board();
  const Colour us = step.us();
  if (step.move.kind() == MoveKind::Castling) return std::nullopt;
  if (step.after.checkers().several() && has_legal_move(step.after))
    return Tactic{TacticKind::DoubleCheck, step.move.role()};
  for (const Square slider : sliders_of(board, us) - step.move.to()) {
    for (const Square square : (reach_of(board, slider, us) & board.pieces(~us)) - board.pieces(Role::Pawn)) {
      if (!between(slider, square).has(step.move.from()) || !is_threatened(board, square, slider, us))
        continue;
      const bool taken = step.rest.size() < 2 ? step.is_key : step.rest[1].to() == square;
      if (taken || board.role_at(square) == Role::King)
        return Tactic{TacticKind::Discovery, step.move.role(), board.role_at(square)};
    }
  }
  return std::nullopt;
}

std::optional<Tactic> mate_of(const SolverMove& step) {
  if (smothers(step)) return Tactic{TacticKind::SmotheredMate, Role::Knight};
  if (!is_checkmate(step.after) || !is_back_rank_check(step.after)) return std::nullopt;
  const Colour them = ~step.us();
  const Square king = step.after.king(them);
  const Bitboard ahead = king_attacks(king) - Bitboard::rank(rank_of(king));
  const bool walled_in = !(ahead - step.after.board().pieces(them)).several();
  return walled_in && !king_attacks(king).has(step.after.checkers().first())
             ? std::optional(Tactic{TacticKind::BackRankMate, step.move.becomes()})
             : std::nullopt;
}

std::optional<Tactic> promotion_of(const SolverMove& step) {
  if (step.move.kind() != MoveKind::Promotion) return std::nullopt;
  return Tactic{TacticKind::Promotion, step.move.becomes()};
}

/// The piece is taken in the line, and the solver is still two points short after his next move.
std::optional<Tactic> sacrifice_of(const SolverMove& step) {
  if (step.rest.size() < 2 || step.rest[0].to() != step.move.to() || step.move.role() == Role::Pawn)
    return std::nullopt;
  const Position later = step.after.after_line(step.rest.first(2));
  if (material_balance(later, step.us()) > material_balance(step.before, step.us()) - 2) return std::nullopt;
  return Tactic{TacticKind::Sacrifice, step.move.role()};
}

}  // namespace

std::optional<Tactic> tactic_of(const Score& solution, Colour solver) {
  const std::vector<Move> moves = moves_of(solution.main);
  const std::vector<SolverMove> steps = solver_moves(solution.start, moves, solver);
  for (const auto test : {mate_of, fork_of, pin_or_skewer_of, discovery_of, promotion_of, sacrifice_of}) {
    for (const SolverMove& step : steps) {
      if (auto tactic = test(step)) return tactic;
    }
  }
  return std::nullopt;
}

}  // namespace caxton
