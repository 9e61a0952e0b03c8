// Exercises on winning material.
#include "check/provers/material_probe.hpp"
#include "check/themes/solver_move.hpp"
#include "check/themes/tactic.hpp"
#include "chess/movegen.hpp"
#include "generate/makers.hpp"

namespace caxton {
namespace {

bool gains(const Position& position, Move move, int points) {
  constexpr std::uint64_t nodes = 4'000;
  constexpr int plies = 4;
  const MaterialTarget target(position, Colour::White, points);
  return quick_search(position.after(move), target, nodes, plies).answer != Answer::No;
}

/// Both Kings with Pawns, White's piece, and one or two black pieces. The sides are about level.
std::optional<Position> deal_tactic(const Order& order, TacticKind kind, Dealer& dealer) {
  constexpr int most_behind = 6;
  constexpr int most_ahead = 2;
  const int pawns = std::clamp((order.pieces - 4) / 3, 1, 3);
  dealer.put_castled_king(Colour::White, pawns);
  const bool needs_open_king = kind == TacticKind::Pin || kind == TacticKind::Skewer;
  if (order.level < 3 && dealer.one_in(needs_open_king ? 1 : 3)) {
    dealer.put({Colour::Black, Role::King},
               Bitboard::rank(Rank6) | Bitboard::rank(Rank7) | Bitboard::rank(Rank8));
    dealer.put({Colour::Black, Role::Pawn});
  } else {
    dealer.put_castled_king(Colour::Black, pawns);
  }
  const auto put_target = [&] {
    return dealer.put({Colour::Black, all_roles[dealer.number(1, 4)]},
                      ~Bitboard::rank(Rank1) - Bitboard::rank(Rank2));
  };
  const std::optional<Square> target = put_target();
  Bitboard room = ~Bitboard::rank(Rank8);
  if (kind == TacticKind::Discovery && target) {
    const Piece slider{Colour::White,
                       order.role == Role::Rook || (order.role == Role::Knight && dealer.one_in(2))
                           ? Role::Bishop
                           : Role::Rook};
    const auto behind = dealer.put(slider, squares_that_aim(slider, *target));
    room = behind ? between(*behind, *target) : Bitboard();
  }
  if (!dealer.put({Colour::White, order.role}, room)) return std::nullopt;
  if (dealer.one_in(2)) put_target();
  dealer.fill_to(order.pieces);
  // Pawns that outnumber White's, or are far on, may win against a piece.
  const Bitboard pawns_of_black = dealer.board.pieces(Colour::Black, Role::Pawn);
  if (pawns_of_black.count() > dealer.board.pieces(Colour::White, Role::Pawn).count() ||
      (pawns_of_black & (Bitboard::rank(Rank3) | Bitboard::rank(Rank4))))
    return std::nullopt;
  const std::optional<Position> position = calm_position(dealer.board);
  const int balance = position ? material_balance(*position, Colour::White) : 0;
  return balance >= -most_behind && balance <= most_ahead ? position : std::nullopt;
}

bool has_free_capture(const Position& position, Move except) {
  return std::ranges::any_of(legal_captures(position), [&](Move move) {
    return move != except && points_won_by(position, move) > exchange_gain(position.after(move), move.to());
  });
}

/// Whether the piece that moves then attacks a greater one, or the King.
bool makes_own_threat(const Position& position, Move move) {
  const Board board = position.after(move).board();
  for (const Square square : reach_of(board, move.to(), Colour::White) & board.pieces(Colour::Black)) {
    if (rank_among_pieces(board, square) > rank_among_pieces(board, move.to())) return true;
  }
  return false;
}

/// The first move with that point that leaves White well ahead, where no other gains anything.
std::optional<Made> make_tactic(TacticKind kind, GoalKind goal, const Order& order, Dealer& dealer) {
  constexpr int least_gain = 2;
  const std::optional<Position> dealt = deal_tactic(order, kind, dealer);
  if (!dealt) return std::nullopt;
  const Position& position = *dealt;
  const bool captures = goal == GoalKind::Material;
  const MoveList moves = legal_moves(position);
  const auto has_point = [&](Move move) {
    if (move.role() != order.role || move.kind() != MoveKind::Plain ||
        position.victim(move).has_value() != captures)
      return false;
    if (kind == TacticKind::Discovery && !makes_own_threat(position, move)) return false;
    const auto point = point_of(position, {&move, 1}, Colour::White);
    return point && point->kind == kind;
  };
  const auto* key = std::ranges::find_if(moves, has_point);
  if (key == moves.end() || has_free_capture(position, *key) ||
      has_free_capture(position.after(Move{}), Move{}))
    return std::nullopt;
  // Without a capture that fails, there would be nothing to choose.
  if (captures && legal_captures(position).size() < 2) return std::nullopt;
  if (!gains(position, *key, least_gain + std::max(0, -material_balance(position, Colour::White))) ||
      std::ranges::any_of(moves, [&](Move move) { return move != *key && gains(position, move, 1); }))
    return std::nullopt;
  return Made{.claim = {goal}, .key = *key};
}

}  // namespace

std::optional<Made> make_gain(const Order& order, Dealer& dealer) {
  return make_tactic(order.variant == 0 ? TacticKind::FreePiece : TacticKind::Exchange, GoalKind::Material,
                     order, dealer);
}

std::optional<Made> make_fork(const Order& order, Dealer& dealer) {
  return make_tactic(TacticKind::Fork, GoalKind::Fork, order, dealer);
}

std::optional<Made> make_pin(const Order& order, Dealer& dealer) {
  return make_tactic(TacticKind::Pin, GoalKind::Pin, order, dealer);
}

std::optional<Made> make_skewer(const Order& order, Dealer& dealer) {
  return make_tactic(TacticKind::Skewer, GoalKind::Skewer, order, dealer);
}

std::optional<Made> make_discovery(const Order& order, Dealer& dealer) {
  return make_tactic(TacticKind::Discovery, GoalKind::Discovery, order, dealer);
}

}  // namespace caxton
