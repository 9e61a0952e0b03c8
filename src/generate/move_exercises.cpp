// Exercises on safe squares, and on the one move that attacks, protects, saves or checks.
#include "chess/movegen.hpp"
#include "chess/teaching_moves.hpp"
#include "generate/makers.hpp"
#include "notation/write/writer.hpp"
#include "solve/lesson/lesson_moves.hpp"

namespace caxton {
namespace {

/// Adds pieces near `centre`, of which so many in four are Black's; or at level 3, those of a game.
bool fill_around(Square centre, int blacks_in_four, const Order& order, Dealer& dealer) {
  const int near =
      order.level == 3 ? std::min(order.pieces, dealer.board.occupied().count() + 2) : order.pieces;
  while (dealer.board.occupied().count() < near) {
    const Colour side = dealer.number(1, 4) <= blacks_in_four ? Colour::Black : Colour::White;
    if (!dealer.put_any(side, squares_near(centre, 3))) return false;
  }
  return order.level < 3 || fill_as_game(order, dealer);
}

Position with_white_to_move(const Board& board) { return Position::teaching({board}); }

/// The pieces that would distract from the question, since they can be won at once.
bool has_other_business(const Board& board, Bitboard excused) {
  for (const Square square : board.occupied() - board.pieces(Role::King) - excused) {
    if (is_en_prise(with_turn_of({board}, square), square)) return true;
  }
  return false;
}

/// `moves_on` gives the right moves on a board. There must be just one, which puts no piece in danger.
template <class MovesOn>
std::optional<Made> made_with_one_move(const Claim& claim, Bitboard kept, const Order& order, Dealer& dealer,
                                       MovesOn moves_on) {
  const MoveList moves = moves_on(dealer.board);
  if (moves.size() != 1 || moves[0].kind() != MoveKind::Plain) return std::nullopt;
  const Move key = moves[0];
  const auto has_same_answer = [&](const Board& board) {
    const MoveList now = moves_on(board);
    return now.size() == 1 && now[0] == key;
  };
  if (order.is_bare) dealer.take_off_idle(kept | key.from(), has_same_answer);
  const Position position = with_white_to_move(dealer.board);
  const Bitboard excused = claim.traits().subject == GoalSubject::OwnPiece ? kept | key.to() : Bitboard();
  if (has_other_business(dealer.board, excused) ||
      (!position.victim(key) && !lands_safely(position, key) && claim.kind != GoalKind::Save))
    return std::nullopt;
  return Made{claim, write_move(position, key, order.style)};
}

/// A white piece and a black one that attacks it, with others around.
std::optional<std::pair<Square, Square>> deal_attacked_piece(Bitboard where, int blacks_in_four,
                                                             const Order& order, Dealer& dealer) {
  const auto subject = dealer.put({Colour::White, order.role}, where);
  const Piece enemy{Colour::Black, all_roles[dealer.number(0, 4)]};
  const auto attacker = subject ? dealer.put(enemy, squares_that_aim(enemy, *subject)) : std::nullopt;
  if (!subject || !attacker || !fill_around(*subject, blacks_in_four, order, dealer) ||
      dealer.board.attackers(Colour::Black, *subject) != Bitboard(*attacker))
    return std::nullopt;
  return std::pair(*subject, *attacker);
}

}  // namespace

std::optional<Made> make_safe_squares(const Order& order, Dealer& dealer) {
  const auto from = dealer.put({Colour::White, order.role});
  if (!from || !fill_around(*from, 4, order, dealer)) return std::nullopt;
  const auto answer = [&](const Board& board) { return safe_squares({board}, *from); };
  const Bitboard squares = answer(dealer.board);
  if (!squares || squares.count() > 3 + 2 * order.level) return std::nullopt;
  if (order.is_bare)
    dealer.take_off_idle(*from, [&](const Board& board) { return answer(board) == squares; });
  // The point is lost where a square is only blocked, or too few are unsafe.
  if ((attacks_of({Colour::White, order.role}, *from, dealer.board.occupied()) - dealer.board.occupied() -
       squares)
              .count() < (order.role == Role::Pawn ? 0 : 2) ||
      (order.role == Role::King ? static_cast<bool>(dealer.board.attackers(Colour::Black, *from))
                                : reach_of({dealer.board}, *from) == squares))
    return std::nullopt;
  return Made{{.kind = GoalKind::SafeSquares, .square = from}, square_names(squares)};
}

std::optional<Made> make_attack(const Order& order, Dealer& dealer) {
  const auto target = dealer.put_any(Colour::Black);
  const auto from = dealer.put({Colour::White, order.role});
  if (!target || !from || !fill_around(*target, 4, order, dealer) ||
      dealer.board.attackers(Colour::White, *target))
    return std::nullopt;
  const auto moves_on = [&](const Board& board) {
    const Position position = with_white_to_move(board);
    const MoveList moves = attacking_moves(position, *target);
    const auto is_plain = [&](Move move) { return move.from() == *from && !position.victim(move); };
    return std::ranges::all_of(moves, is_plain) && !board.attackers(Colour::White, *target) ? moves
                                                                                            : MoveList();
  };
  auto made =
      made_with_one_move({.kind = GoalKind::Attack, .square = target}, *target, order, dealer, moves_on);
  // Now and then there is no wrong square to pass over.
  return dealer.board.occupied().count() > 2 || dealer.one_in(8) ? made : std::nullopt;
}

std::optional<Made> make_protect(const Order& order, Dealer& dealer) {
  const auto dealt = deal_attacked_piece(Bitboard::all(), 1, order, dealer);
  if (!dealt) return std::nullopt;
  const Square subject = dealt->first;
  const auto moves_on = [&](const Board& board) {
    const Position position = with_white_to_move(board);
    const MoveList moves = protecting_moves(position, subject);
    const auto is_enough = [&](Move move) { return rescue_by(position, move, subject) == Rescue::Guarding; };
    return !board.attackers(Colour::White, subject) && std::ranges::all_of(moves, is_enough) ? moves
                                                                                             : MoveList();
  };
  return made_with_one_move({.kind = GoalKind::Protect, .square = subject}, subject, order, dealer,
                            [&](const Board& board) {
                              return board.attackers(Colour::Black, subject) == Bitboard(dealt->second) &&
                                             !board.attackers(Colour::White, dealt->second)
                                         ? moves_on(board)
                                         : MoveList();
                            });
}

std::optional<Made> make_save(const Order& order, Dealer& dealer) {
  // A piece near the edge has few ways to flee, so that another means may be the only one.
  const Bitboard rim = back_ranks | Bitboard::file(FileA) | Bitboard::file(FileH);
  const auto way = static_cast<Rescue>(order.variant);
  const auto dealt = deal_attacked_piece(
      way == Rescue::Leaving || order.role == Role::Pawn ? Bitboard::all() : rim, 2, order, dealer);
  if (!dealt) return std::nullopt;
  const Square subject = dealt->first;
  const auto moves_on = [&](const Board& board) {
    const Position position = with_white_to_move(board);
    const MoveList moves = is_en_prise(position, subject) ? saving_moves(position, subject) : MoveList();
    return moves.size() == 1 && rescue_by(position, moves[0], subject) == way ? moves : MoveList();
  };
  return made_with_one_move({.kind = GoalKind::Save, .square = subject}, subject, order, dealer, moves_on);
}

std::optional<Made> make_check(const Order& order, Dealer& dealer) {
  const auto king =
      order.level == 3 ? dealer.put_castled_king(Colour::Black, 2) : dealer.put({Colour::Black, Role::King});
  const auto from = dealer.put({Colour::White, order.role});
  if (!king || !from || !fill_around(*king, 4, order, dealer)) return std::nullopt;
  const Claim claim{.kind = GoalKind::GiveCheck, .is_safe = order.variant > 0};
  const auto moves_on = [&](const Board& board) {
    const Position position = with_white_to_move(board);
    const MoveList all = checking_moves(position, board.occupied(), false);
    const MoveList safe = checking_moves(position, board.occupied(), true);
    // A safe check is asked for only where another is not.
    const bool suits = claim.is_safe ? all.size() > 1 : all.size() == 1;
    return suits && !board.attackers(Colour::White, *king) && !safe.empty() && safe[0].from() == *from
               ? safe
               : MoveList();
  };
  return made_with_one_move(claim, {}, order, dealer, moves_on);
}

}  // namespace caxton
