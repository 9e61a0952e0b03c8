#include "check/provers/ending_ideas.hpp"

#include <algorithm>

#include "check/provers/engine_probe.hpp"
#include "check/provers/wdl_bounds.hpp"
#include "solve/lesson/lesson_moves.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

int distance(Square one, Square other) {
  return std::max(std::abs(file_of(one) - file_of(other)), std::abs(rank_of(one) - rank_of(other)));
}

bool is_lucena(const Board& board, Colour solver) {
  constexpr int pieces = 5;
  const Bitboard pawn = board.pieces(solver, Role::Pawn) & Bitboard::rank(relative_rank(solver, Rank7));
  return board.occupied().count() == pieces && board.pieces(solver, Role::Rook) &&
         board.pieces(~solver, Role::Rook) && pawn &&
         board.pieces(solver, Role::King) == pawn.shifted(forward(solver));
}

/// Depth-first over the moves of the textbook's plan, against one reply to each.
class BridgeSearch {
 public:
  BridgeSearch(SolveContext& context, const Position& start)
      : context_(context), solver_(~start.turn()), pawn_(start.board().pieces(Role::Pawn).first()) {}

  /// With the defender to move.
  bool search(const LineCursor& cursor, int moves_left) {
    if (moves_left == 0 || !has_legal_move(cursor.now)) return false;
    const LineCursor defended = cursor.after(defence(cursor.now));
    return std::ranges::any_of(legal_moves(defended.now), [&](Move move) {
      if (!is_in_plan(defended.now, move)) return false;
      const LineCursor next = defended.after(move);
      if (move.role() == Role::King || !defended.now.in_check()) return search(next, moves_left - 1);
      line = next.moves;
      return keeps_win(next);
    });
  }

  std::vector<Move> line;

 private:
  [[nodiscard]] bool is_in_plan(const Position& position, Move move) const {
    const bool is_on_bridge = rank_of(move.to()) == relative_rank(solver_, Rank4);
    const Position after = position.after(move);
    if (move.role() == Role::Pawn || exchange_gain(after, pawn_) > 0) return false;
    if (move.role() == Role::King) return true;
    if (position.in_check()) return is_on_bridge && distance(move.to(), position.king(solver_)) == 1;
    return lands_safely(position, move) &&
           (after.in_check() || (is_on_bridge && file_of(move.from()) == file_of(move.to())));
  }

  /// The King stays on the Pawn's rank. The Rook checks from afar, or else waits on its file.
  [[nodiscard]] Move defence(const Position& position) const {
    const auto merit = [&](Move move) {
      constexpr int for_check = 20;
      if (move.role() == Role::King)
        return position.in_check()
                   ? -distance(move.to(), pawn_) - 3 * std::abs(rank_of(move.to()) - rank_of(pawn_))
                   : -for_check;
      const int far = distance(move.to(), position.king(solver_));
      if (!lands_safely(position, move)) return -2 * for_check;
      return position.after(move).in_check()              ? for_check + far
             : file_of(move.from()) == file_of(move.to()) ? far
                                                          : 0;
    };
    return std::ranges::max(legal_moves(position), {}, merit);
  }

  bool is_won(const Position& position) {
    if (context_.tablebase().covers(position)) return value_for(context_, position, solver_) == Wdl::Win;
    const auto evaluation = context_.has_engine()
                                ? EngineProbe(context_, solver_).evaluate(position, NodeBudget::Small)
                                : std::nullopt;
    return evaluation && evaluation->chances() >= winning_chances;
  }

  bool keeps_win(const LineCursor& end) {
    Position position = end.start;
    return std::ranges::all_of(end.moves, [&](Move move) {
      position = position.after(move);
      return position.turn() == solver_ || is_won(position);
    });
  }

  SolveContext& context_;
  Colour solver_;
  Square pawn_;
};

}  // namespace

std::vector<Move> bridge_line(SolveContext& context, const Position& position) {
  constexpr int most_moves = 7;
  if (!is_lucena(position.board(), ~position.turn())) return {};
  BridgeSearch search(context, position);
  for (int moves = 1; moves <= most_moves && !context.spent(); ++moves) {
    if (search.search(LineCursor(position), moves)) return search.line;
  }
  return {};
}

std::vector<Move> stalemate_after_queening(SolveContext& context, const Position& position, Move promotion) {
  const Move queens = Move::promoting(promotion.from(), promotion.to(), Role::Queen);
  const Position queened = position.after(queens);
  if (is_stalemate(queened)) return {queens};
  for (const Move offer : legal_moves(queened)) {
    const Position offered = queened.after(offer);
    const Move capture = cheapest_capture(offered, offer.to());
    if (!capture.is_null() && is_stalemate(offered.after(capture)) &&
        wdl_bounds(context, offered, position.turn(), NodeBudget::Small).most != Wdl::Win)
      return {queens, offer, capture};
  }
  return {};
}

}  // namespace caxton
