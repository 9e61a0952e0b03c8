// Exercises on how the pieces move, attack and guard.
#include "chess/teaching_moves.hpp"
#include "generate/makers.hpp"
#include "solve/lesson/lesson_answers.hpp"

namespace caxton {
namespace {

/// A piece, and pieces of `side` of which some bear on it and some only seem to.
std::optional<Made> make_bearing(GoalKind kind, Colour side, const Order& order, Dealer& dealer) {
  const Colour owner = kind == GoalKind::Attackers ? ~side : side;
  const auto target = dealer.put_any(owner, ~back_ranks - Bitboard::file(FileA) - Bitboard::file(FileH));
  if (!target || !dealer.put({side, order.role}, squares_that_aim({side, order.role}, *target)))
    return std::nullopt;
  for (int more = dealer.number(0, order.level); more > 0; --more) {
    const Piece piece{side, all_roles[dealer.number(0, 4)]};
    dealer.put(piece, squares_that_aim(piece, *target));
  }
  if (order.level == 3 && !fill_as_game(order, dealer)) return std::nullopt;
  while (dealer.board.occupied().count() < order.pieces) {
    if (!dealer.put_any(order.level == 1 || dealer.one_in(2) ? side : ~side, squares_near(*target, 3)))
      return std::nullopt;
  }
  const Board& board = dealer.board;
  const Bitboard answer = board.attackers(side, *target);
  // Without a piece that misses, there would be nothing to choose.
  if (!(answer & board.pieces(order.role)) || !(board.pieces(side) - answer - *target) ||
      answer.count() < std::min(order.level, 2) || board.occupied().count() > order.pieces)
    return std::nullopt;
  return Made{{.kind = kind, .square = target}, square_names(answer)};
}

}  // namespace

std::optional<Made> make_name(const Order& /*order*/, Dealer& dealer) {
  return Made{{.kind = GoalKind::Name, .square = dealer.one_of(Bitboard::all())}};
}

std::optional<Made> make_count(const Order& order, Dealer& dealer) {
  constexpr int greatest_lead = 5;
  dealer.put({dealer.one_in(2) ? Colour::White : Colour::Black, order.role});
  if (order.level == 3 && !fill_as_game(order, dealer)) return std::nullopt;
  dealer.fill_to(order.pieces);
  const ByColour<int> material = material_of(dealer.board);
  if (std::abs(material[Colour::White] - material[Colour::Black]) > greatest_lead ||
      count_hanging(dealer.board) > 0)
    return std::nullopt;
  return Made{{GoalKind::Count}};
}

std::optional<Made> make_reach(const Order& order, Dealer& dealer) {
  const Piece piece{Colour::White, order.role};
  const auto from = dealer.put(piece);
  if (!from) return std::nullopt;
  const auto answer = [&](const Board& board) { return reach_of({board}, *from); };
  const int in_the_way = std::min(order.pieces - 1, order.level == 3 ? 2 : 3);
  for (int count = 0; count < in_the_way; ++count) {
    const Bitboard lines = order.role == Role::King
                               ? squares_near(*from, 3)
                               : attacks_of(piece, *from, dealer.board.occupied()) | answer(dealer.board);
    dealer.put_any(dealer.one_in(2) ? Colour::White : Colour::Black, lines);
  }
  if (order.level == 3 && !fill_as_game(order, dealer)) return std::nullopt;
  dealer.fill_to(order.pieces);
  const Bitboard squares = answer(dealer.board);
  if (order.is_bare)
    dealer.take_off_idle(*from, [&](const Board& board) { return answer(board) == squares; });
  if (squares.count() < (order.role == Role::Pawn ? 1 : 2) ||
      (order.role == Role::King && dealer.board.attackers(Colour::Black, *from)))
    return std::nullopt;
  return Made{{.kind = GoalKind::Reach, .square = from}, square_names(squares)};
}

std::optional<Made> make_attackers(const Order& order, Dealer& dealer) {
  return make_bearing(GoalKind::Attackers, Colour::White, order, dealer);
}

std::optional<Made> make_defenders(const Order& order, Dealer& dealer) {
  return make_bearing(GoalKind::Defenders, Colour::White, order, dealer);
}

std::optional<Made> make_undefended(const Order& order, Dealer& dealer) {
  const auto loose = dealer.put({Colour::Black, order.role}, ~Bitboard::rank(Rank1) - Bitboard::rank(Rank2));
  if (!loose || (order.level == 3 && !fill_as_game(order, dealer))) return std::nullopt;
  while (dealer.board.occupied().count() < order.pieces) {
    const bool is_white = order.level == 2 && dealer.one_in(4);
    if (!dealer.put_any(is_white ? Colour::White : Colour::Black,
                        ~Bitboard::rank(Rank1) - Bitboard::rank(Rank2)))
      return std::nullopt;
  }
  const Board& board = dealer.board;
  const Bitboard answer = undefended_pieces(board, Colour::Black);
  if (!answer.has(*loose) || answer.count() > order.level || answer == board.pieces(Colour::Black))
    return std::nullopt;
  const auto is_idle = [&](Square square) {
    Board without = board;
    without.clear(square);
    return undefended_pieces(without, Colour::Black) == answer;
  };
  for (const Square square : board.occupied()) {
    if (order.is_bare && is_idle(square)) return std::nullopt;
  }
  return Made{{.kind = GoalKind::Undefended, .colour = Colour::Black}, square_names(answer)};
}

std::optional<Made> make_route(const Order& order, Dealer& dealer) {
  const auto from = dealer.put({Colour::White, order.role});
  if (!from) return std::nullopt;
  while (dealer.board.occupied().count() < order.pieces) {
    const bool is_enemy = order.level > 1 ? !dealer.one_in(3) : dealer.one_in(4);
    const Bitboard room = ~dealer.board.occupied() - back_ranks;
    if (!room) return std::nullopt;
    if (is_enemy && !dealer.one_in(3)) {
      if (!dealer.put_any(Colour::Black)) return std::nullopt;
    } else {
      dealer.board.put({is_enemy ? Colour::Black : Colour::White, Role::Pawn}, dealer.one_of(room));
    }
  }
  const RouteMap map(dealer.board, *from);
  if (map.unsafe().has(*from) || dealer.board.pieces(Colour::White, Role::Pawn).count() > 8 ||
      dealer.board.pieces(Colour::Black, Role::Pawn).count() > 8)
    return std::nullopt;
  Bitboard targets;
  for (const Square square : ~dealer.board.occupied()) {
    const auto moves = map.count_routes(square) == 1 ? std::ssize(map.shortest_route(square)) : 0;
    if (moves > order.level && moves <= 2 * order.level + 1) targets |= square;
  }
  if (!targets) return std::nullopt;
  const Square target = dealer.one_of(targets);
  const std::vector<Square> route = map.shortest_route(target);
  const auto is_the_same = [&](const Board& board) {
    const RouteMap other(board, *from);
    return other.count_routes(target) == 1 && other.shortest_route(target) == route;
  };
  if (order.is_bare) dealer.take_off_idle(*from, is_the_same);
  Board alone;
  alone.put({Colour::White, order.role}, *from);
  if (order.pieces > 1 && is_the_same(alone)) return std::nullopt;
  return Made{{.kind = GoalKind::Route, .square = from, .target = target}, square_names(route)};
}

std::optional<Made> make_capture_all(const Order& order, Dealer& dealer) {
  const Piece piece{Colour::White, order.role};
  const auto from = dealer.put(piece);
  if (!from || order.pieces < 2) return std::nullopt;
  Bitboard crossed;
  for (Square at = *from; dealer.board.occupied().count() < order.pieces;) {
    const auto next = dealer.put_any(Colour::Black, attacks_of(piece, at, dealer.board.occupied()) - crossed);
    if (!next) return std::nullopt;
    crossed |= between(at, *next);
    at = *next;
  }
  const CaptureRun run(dealer.board, *from);
  Budget budget(10'000);
  const auto orders = run.orders(2, budget);
  // From level 2, the first capture must be chosen.
  if (orders.size() != 1 || budget.exhausted() || (order.level > 1 && !run.captures().several()))
    return std::nullopt;
  return Made{{.kind = GoalKind::CaptureAll, .square = from}, square_names(orders[0])};
}

}  // namespace caxton
