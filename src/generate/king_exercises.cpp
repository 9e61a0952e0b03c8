// Exercises on check and mate.
#include <algorithm>
#include <set>

#include "check/provers/material_probe.hpp"
#include "chess/movegen.hpp"
#include "generate/makers.hpp"
#include "notation/write/writer.hpp"
#include "solve/lesson/lesson_answers.hpp"
#include "solve/mate/mate_in_one.hpp"

namespace caxton {
namespace {

/// The King of `victim`, with attackers and defenders near it, and the other King. False if a piece found no
/// square.
bool deal_attack(const Order& order, Colour victim, Dealer& dealer) {
  const bool is_ending = order.level == 1 && dealer.one_in(2);
  const Bitboard edge = Bitboard::rank(relative_rank(victim, Rank1)) | Bitboard::file(FileH);
  const auto king =
      is_ending ? dealer.put({victim, Role::King}, edge - Bitboard::rank(relative_rank(victim, Rank8)))
                : dealer.put_castled_king(victim, dealer.number(1, std::min(3, order.pieces / 2)));
  if (!king) return false;
  const auto other = is_ending
                         ? dealer.put({~victim, Role::King}, squares_near(*king, 3) - squares_near(*king, 1))
                         : dealer.put_castled_king(~victim, std::clamp((order.pieces - 6) / 3, 0, 3));
  for (int helpers = dealer.number(1, 2); helpers > 0 && dealer.board.occupied().count() < order.pieces;
       --helpers)
    dealer.put({~victim, all_roles[dealer.number(0, 4)]}, squares_near(*king, 4));
  if (dealer.board.occupied().count() < order.pieces && !dealer.one_in(3))
    dealer.put_any(victim, squares_near(*king, 2));
  return other.has_value();
}

bool mates_in_two(const Position& position, Move key) {
  const Position next = position.after(key);
  const MoveList replies = legal_moves(next);
  return !replies.empty() &&
         std::ranges::all_of(replies, [&](Move reply) { return !mate_in_one(next.after(reply)).is_null(); });
}

/// The one move that mates in so many, where none mates sooner. Else the null move.
Move only_key(const Board& board, int moves) {
  const std::optional<Position> position = calm_position(board);
  if (!position || mate_in_one(*position).is_null() == (moves == 1)) return Move{};
  const MoveList keys = legal_moves(*position).where([&](Move key) {
    return moves == 1 ? is_checkmate(position->after(key)) : mates_in_two(*position, key);
  });
  return keys.size() == 1 ? keys[0] : Move{};
}

/// A first mate in two starts with a check, and a hard one with a quiet move or a sacrifice.
bool suits_level(const Position& position, Move key, int level) {
  const Position next = position.after(key);
  if (level < 3) return level == 2 || next.in_check();
  return !next.in_check() || std::ranges::count(legal_moves(next), key.to(), &Move::to) > 0;
}

std::optional<Made> make_mate(int moves, const Order& order, Dealer& dealer) {
  dealer.put({Colour::White, order.role});
  if (!deal_attack(order, Colour::Black, dealer)) return std::nullopt;
  dealer.fill_to(order.pieces);
  const Position dealt = Position::teaching({dealer.board});
  if (dealt.is_teaching() || dealt.in_check() || count_hanging(dealer.board) > 1) return std::nullopt;
  // Nearly every board fails here, at a small part of the cost of finding all its keys.
  const auto will_do = [&](Move move) {
    return move.role() == order.role &&
           (moves == 1 || (suits_level(dealt, move, order.level) && mates_in_two(dealt, move)));
  };
  if (std::ranges::none_of(legal_moves(dealt), will_do)) return std::nullopt;
  const Move key = only_key(dealer.board, moves);
  if (key.is_null() || key.role() != order.role) return std::nullopt;
  if (order.is_bare)
    dealer.take_off_idle(key.from(), [&](const Board& board) { return only_key(board, moves) == key; });
  const Position position = Position::teaching({dealer.board});
  const Position next = position.after(key);
  std::vector<Move> line{key};
  if (moves == 2) {
    if (!suits_level(position, key, order.level)) return std::nullopt;
    const MoveList replies = legal_moves(next);
    line.push_back(std::ranges::max(replies, {}, [&](Move reply) { return reply.to() == key.to(); }));
    line.push_back(mate_in_one(next.after(line.back())));
  }
  return Made{{GoalKind::Mate, moves}, write_moves(position, line, order.style)};
}

bool threatens_mate(const Board& board) {
  const std::optional<Position> position = calm_position(board);
  return position && !mate_in_one(position->after(Move{})).is_null();
}

/// The one move that stops Black's mate at no cost, or else the null move.
Move only_defence(const Board& board, int level) {
  constexpr std::uint64_t nodes = 3'000;
  constexpr int plies = 4;
  if (count_hanging(board) > 0 || !threatens_mate(board)) return {};
  const Position position = Position::teaching({board});
  // A check would only put the mate off, and muddle the question.
  if (material_balance(position, Colour::White) < role_points[Role::Knight] ||
      !legal_checks(position).empty())
    return {};
  const MoveList parries =
      legal_moves(position).where([&](Move move) { return mate_in_one(position.after(move)).is_null(); });
  if (std::ssize(parries) > 2 * level + 1) return {};
  const MaterialTarget loss(position, Colour::Black, 1);
  const MoveList keys = parries.where([&](Move move) {
    return quick_search(position.after(move), loss, nodes, plies).answer != Answer::Yes;
  });
  return keys.size() == 1 ? keys[0] : Move{};
}

}  // namespace

std::optional<Made> make_mate_in_one(const Order& order, Dealer& dealer) {
  return make_mate(1, order, dealer);
}

std::optional<Made> make_mate_in_two(const Order& order, Dealer& dealer) {
  return make_mate(2, order, dealer);
}

std::optional<Made> make_place(const Order& order, Dealer& dealer) {
  const bool places_victim = order.role == Role::King;
  const Piece piece{places_victim ? Colour::Black : Colour::White, order.role};
  if (!deal_attack(order, Colour::Black, dealer)) return std::nullopt;
  dealer.fill_to(order.pieces + (places_victim ? 1 : 0));
  const int alike = dealer.board.pieces(Colour::White, order.role).count();
  const int most_alike = order.role == Role::Queen ? 0 : order.role == Role::Pawn ? 7 : 1;
  if (alike > most_alike || !calm_position(dealer.board) || count_hanging(dealer.board) > 0)
    return std::nullopt;
  if (places_victim) dealer.board.clear(dealer.board.pieces(Colour::Black, Role::King).first());
  const Bitboard squares = mating_squares(dealer.board, piece);
  if (!squares || squares.count() > order.level) return std::nullopt;
  const auto is_the_same = [&](const Board& board) {
    return (places_victim || calm_position(board)) && mating_squares(board, piece) == squares;
  };
  if (order.is_bare) dealer.take_off_idle({}, is_the_same);
  return Made{{.kind = GoalKind::Place,
               .role = order.role,
               .colour = places_victim ? std::optional(Colour::Black) : std::nullopt},
              square_names(squares)};
}

std::optional<Made> make_is_mate(const Order& order, Dealer& dealer) {
  if (!deal_attack(order, Colour::Black, dealer)) return std::nullopt;
  const Piece piece{Colour::White, order.role};
  dealer.fill_to(order.pieces - 1);
  const auto checker =
      dealer.put(piece, squares_that_aim(piece, dealer.board.pieces(Colour::Black, Role::King).first()));
  // A check that is no mate has just one answer.
  const auto suits = [&](const Board& board) {
    const auto position = Position::from({board, Colour::Black});
    return position && position->checkers().count() == 1 && count_legal_moves(*position) == order.variant;
  };
  if (!checker || !suits(dealer.board)) return std::nullopt;
  if (order.is_bare) dealer.take_off_idle(*checker, suits);
  return Made{.claim = {GoalKind::IsCheckmate}, .turn = Colour::Black};
}

std::optional<Made> make_is_stalemate(const Order& order, Dealer& dealer) {
  const auto king = dealer.put({Colour::Black, Role::King}, Bitboard::rank(Rank8) | Bitboard::file(FileH));
  if (!king || !dealer.put({Colour::White, Role::King}, squares_near(*king, 3))) return std::nullopt;
  dealer.put({Colour::White, order.role}, squares_near(*king, 3));
  for (int more = order.pieces - 3; more > 0; --more) {
    const auto pawn = dealer.one_in(2) ? dealer.put({Colour::Black, Role::Pawn}) : std::nullopt;
    dealer.put_any(Colour::White, pawn && !dealer.one_in(3) ? Bitboard(*pawn).shifted(forward(Colour::Black))
                                                            : squares_near(*king, 3));
    more -= pawn ? 1 : 0;
  }
  const auto position = Position::from({dealer.board, Colour::Black});
  if (!position || position->in_check() || count_legal_moves(*position) != order.variant) return std::nullopt;
  return Made{.claim = {GoalKind::IsStalemate}, .turn = Colour::Black};
}

std::optional<Made> make_castling(const Order& order, Dealer& dealer) {
  const Wing wing = dealer.one_in(2) ? Wing::King : Wing::Queen;
  const Square rook = rook_home(Colour::White, wing);
  const Square king = king_home(Colour::White);
  dealer.board.put({Colour::White, Role::King}, king);
  dealer.board.put({Colour::White, Role::Rook}, rook);
  dealer.put_castled_king(Colour::Black, 1);
  const Piece enemy{Colour::Black, order.role};
  dealer.put(enemy, squares_that_aim(enemy, dealer.one_of(between(king, rook) | king | rook)) - back_ranks);
  dealer.fill_to(order.pieces);
  const auto position = Position::from({.board = dealer.board, .castling = rook});
  if (!position || dealer.board.pieces(Colour::White, Role::Rook).several() ||
      position->castling(king, wing).is_null() != (order.variant > 0) || count_hanging(dealer.board) > 1)
    return std::nullopt;
  return Made{.claim = {GoalKind::CanCastle}, .castling = rook};
}

std::optional<Made> make_defence(const Order& order, Dealer& dealer) {
  constexpr int most_tries = 24;
  dealer.put({Colour::Black, order.role});
  if (!deal_attack({.level = 2, .pieces = order.pieces}, Colour::White, dealer)) return std::nullopt;
  const Board attack = dealer.board;
  if (!threatens_mate(attack)) return std::nullopt;
  // White gets a piece more, or an attack that is stopped only for now might still win.
  for (int tries = 0; tries < most_tries; ++tries) {
    dealer.board = attack;
    for (const Role role : all_roles) {
      for (int more = attack.pieces(Colour::Black, role).count() - attack.pieces(Colour::White, role).count();
           more > 0; --more)
        dealer.put({Colour::White, role});
    }
    dealer.put({Colour::White, dealer.one_in(2) ? Role::Knight : Role::Bishop});
    while (dealer.board.occupied().count() < order.pieces && dealer.put({Colour::White, Role::Pawn}) &&
           dealer.put({Colour::Black, Role::Pawn})) {
    }
    if (const Move key = only_defence(dealer.board, order.level); !key.is_null())
      return Made{.claim = {GoalKind::Defend}, .key = key};
  }
  return std::nullopt;
}

std::optional<Made> make_escape(const Order& order, Dealer& dealer) {
  Order others = order;
  --others.pieces;
  if (!deal_attack(others, Colour::White, dealer)) return std::nullopt;
  dealer.fill_to(others.pieces);
  const Square king = dealer.board.pieces(Colour::White, Role::King).first();
  const auto checker = dealer.put({Colour::Black, order.role},
                                  attacks_of({Colour::White, order.role}, king, dealer.board.occupied()));
  const auto escapes = [](const Board& board) {
    const auto position = Position::from({board});
    const MoveList moves =
        position && position->checkers().count() == 1 ? legal_moves(*position) : MoveList{};
    return std::vector<Move>(moves.begin(), moves.end());
  };
  const std::vector<Move> moves = escapes(dealer.board);
  if (!checker || moves.empty() || std::ssize(moves) > 2 + order.level || count_hanging(dealer.board) > 1)
    return std::nullopt;
  if (order.is_bare)
    dealer.take_off_idle(*checker, [&](const Board& board) { return escapes(board) == moves; });
  const Position position = Position::teaching({dealer.board});
  std::set<Escape> ways;
  std::vector<std::string> written;
  for (const Move move : moves) {
    ways.insert(escape_of(position, move));
    written.push_back(write_move(position, move, order.style));
  }
  // A Knight's or a Pawn's check cannot be blocked. Left to chance, most answers would be only to run.
  const int most_ways = order.role == Role::Knight || order.role == Role::Pawn ? 2 : 3;
  if (std::ssize(ways) < std::min(order.level, most_ways) ||
      (ways == std::set{Escape::Running} && !dealer.one_in(6)))
    return std::nullopt;
  return Made{{GoalKind::EscapeCheck}, join(written, ", ")};
}

}  // namespace caxton
