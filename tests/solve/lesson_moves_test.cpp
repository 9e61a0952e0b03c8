#include "solve/lesson/lesson_moves.hpp"

#include <doctest/doctest.h>

#include <random>

#include "chess/fen.hpp"
#include "chess/movegen.hpp"
#include "solve/material/material.hpp"
#include "support/about.hpp"

namespace caxton::test {
namespace {

/// With White to move. Every other one has no Kings.
Position random_board(std::mt19937& random) {
  while (true) {
    Board board;
    const auto put = [&](Piece piece) {
      const auto square = static_cast<Square>(random() % 64);
      if (!board.at(square) && !(piece.role == Role::Pawn && back_ranks.has(square)))
        board.put(piece, square);
    };
    const bool has_kings = random() % 2 == 0;
    for (const Colour side : both_colours) {
      if (has_kings) put({side, Role::King});
      for (auto left = 2 + random() % 4; left > 0; --left) put({side, all_roles[random() % 5]});
    }
    const Position position = Position::teaching({board});
    if (position.is_teaching() != has_kings && board.pieces(Colour::Black).several()) return position;
  }
}

/// By every order of captures on the square, where the search tries only the cheapest piece first.
int best_exchange(const Position& position, Square square) {
  int best = 0;
  for (const Move move : legal_moves(position)) {
    if (position.victim(move) && move.victim_square() == square)
      best = std::max(best, points_won_by(position, move) - best_exchange(position.after(move), move.to()));
  }
  return best;
}

bool can_take_on(const Position& position, Square square) {
  return std::ranges::any_of(legal_moves(position), [&](Move move) {
    return position.victim(move) && move.victim_square() == square;
  });
}

/// By stepping along the line, as a child would.
bool bears_on(const Board& board, Square from, Square to) {
  const Piece piece = board.at(from).value();
  const int files = file_of(to) - file_of(from);
  const int ranks = rank_of(to) - rank_of(from);
  const int steps = std::max(std::abs(files), std::abs(ranks));
  if (steps == 0) return false;
  if (piece.role == Role::Pawn)
    return std::abs(files) == 1 && ranks == (piece.colour == Colour::White ? 1 : -1);
  if (piece.role == Role::Knight) return std::abs(files * ranks) == 2;
  if (piece.role == Role::King) return steps == 1;
  const bool is_straight = files == 0 || ranks == 0;
  if (is_straight ? piece.role == Role::Bishop
                  : std::abs(files) != std::abs(ranks) || piece.role == Role::Rook)
    return false;
  for (int step = 1; step < steps; ++step) {
    if (board.at(from + step * (files / steps + 8 * (ranks / steps)))) return false;
  }
  return true;
}

bool white_bears_on(const Board& board, Square square) {
  for (const Square from : board.pieces(Colour::White)) {
    if (bears_on(board, from, square)) return true;
  }
  return false;
}

void check_own_piece(const Position& position, Square own, int& rescues) {
  const MoveList guards = protecting_moves(position, own);
  const MoveList saves = saving_moves(position, own);
  Bitboard safe;
  for (const Move move : legal_moves(position)) {
    const Position after = position.after(move);
    if (move.from() == own && !can_take_on(after, move.to())) safe |= move.to();
    CHECK(guards.contains(move) == (move.from() != own && white_bears_on(after.board(), own)));
    if (!is_en_prise(position, own) || after.in_check()) continue;
    const bool is_saved = best_exchange(after, move.to()) <= points_won_by(position, move) &&
                          (move.from() == own || best_exchange(after, own) == 0);
    ABOUT(to_uci(move) + " for " + name_of(own));
    CHECK(saves.contains(move) == is_saved);
    rescues += is_saved ? 1 : 0;
  }
  CHECK(safe_squares(position.setup(), own) == safe);
}

TEST_CASE("a beginner's moves are those that their definitions give on random boards") {
  std::mt19937 random(27);
  int rescues = 0;
  for (int round = 0; round < 400; ++round) {
    const Position position = random_board(random);
    const Board& board = position.board();
    ABOUT(to_fen(position.setup()));
    for (const Square own : board.pieces(Colour::White) - board.pieces(Role::King))
      check_own_piece(position, own, rescues);
    for (const Square target : board.pieces(Colour::Black)) {
      const MoveList attacks = attacking_moves(position, target);
      const MoveList checks = checking_moves(position, board.occupied(), false);
      for (const Move move : legal_moves(position)) {
        const Position after = position.after(move);
        CHECK(attacks.contains(move) ==
              (bears_on(after.board(), move.to(), target) && !can_take_on(after, move.to())));
        if (board.role_at(target) == Role::King)
          CHECK(checks.contains(move) == white_bears_on(after.board(), target));
      }
    }
  }
  CHECK(rescues > 1000);
}

}  // namespace
}  // namespace caxton::test
