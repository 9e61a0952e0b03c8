#include "chess/movegen.hpp"

#include "chess/generator.hpp"
#include "chess/processor.hpp"

namespace caxton {
namespace {

struct Lister {
  MoveList& moves;

  bool man(Role role, Square from, Bitboard targets) {
    for (const Square to : targets) moves.push_back({role, from, to});
    return false;
  }
  bool pawns(int step, Bitboard targets) {
    for (const Square to : targets) for_pawn_moves(to - step, to, [&](Move move) { return special(move); });
    return false;
  }
  bool special(Move move) {
    moves.push_back(move);
    return false;
  }
};

struct Counter {
  int count = 0;

  bool man(Role /*role*/, Square /*from*/, Bitboard targets) {
    count += targets.count();
    return false;
  }
  bool pawns(int /*step*/, Bitboard targets) {
    count += targets.count();
    if (const Bitboard promotions = targets & back_ranks) count += 3 * promotions.count();
    return false;
  }
  bool special(Move /*move*/) {
    ++count;
    return false;
  }
};

struct Finder {
  static bool man(Role /*role*/, Square /*from*/, Bitboard targets) { return static_cast<bool>(targets); }
  static bool pawns(int /*step*/, Bitboard targets) { return static_cast<bool>(targets); }
  static bool special(Move /*move*/) { return true; }
};

struct CheckLister {
  const Position& position;
  CheckSquares checks;
  Lister lister;

  bool man(Role role, Square from, Bitboard targets) {
    return lister.man(role, from, targets & checks.of(role, from));
  }
  bool pawns(int step, Bitboard targets) {
    for (const Square to : targets&(checks.direct[Role::Pawn] | checks.masks.shifted(step) | back_ranks)) {
      for_pawn_moves(to - step, to, [&](Move move) { return special(move); });
    }
    return false;
  }
  bool special(Move move) { return position.after(move).in_check() && lister.special(move); }
  [[nodiscard]] bool ignores_king() const { return checks.rules_out_king(position); }
};

struct CaptureLister {
  Bitboard enemies;
  Lister lister;

  bool man(Role role, Square from, Bitboard targets) { return lister.man(role, from, targets & enemies); }
  bool pawns(int step, Bitboard targets) { return lister.pawns(step, targets & (enemies | back_ranks)); }
  bool special(Move move) { return move.kind() == MoveKind::EnPassant && lister.special(move); }
};

Bitboard pawn_targets(const Board& board, Colour side, Square from) {
  const Bitboard single = Bitboard(from).shifted(forward(side)) - board.occupied();
  const Bitboard twice =
      (single & Bitboard::rank(relative_rank(side, 2))).shifted(forward(side)) - board.occupied();
  return single | twice | (pawn_attacks(side, from) & board.men(~side));
}

/// The last two plies are nearly all of the work, so they are counted without a call between them.
CAXTON_HOT std::uint64_t perft_of_two(const Position& position) {
  MoveList moves;
  Lister lister{moves};
  generate(position, lister);
  Counter counter;
  for (const Move move : moves) generate(position.after(move), counter);
  return counter.count;
}

}  // namespace

CAXTON_HOT MoveList legal_moves(const Position& position) {
  MoveList moves;
  Lister lister{moves};
  generate(position, lister);
  return moves;
}

CAXTON_HOT int count_legal_moves(const Position& position) {
  Counter counter;
  generate(position, counter);
  return counter.count;
}

CAXTON_HOT bool has_legal_move(const Position& position) {
  Finder finder;
  return generate(position, finder);
}

CAXTON_HOT MoveList legal_checks(const Position& position) {
  MoveList moves;
  CheckLister lister{position, CheckSquares(position), {moves}};
  generate(position, lister);
  return moves;
}

CAXTON_HOT MoveList legal_captures(const Position& position) {
  MoveList moves;
  CaptureLister lister{position.board().men(~position.turn()), {moves}};
  generate(position, lister);
  return moves;
}

bool is_legal(const Position& position, Move move) {
  const Board& board = position.board();
  const Colour us = position.turn();
  if (move.is_null() || !board.men(us, move.role()).has(move.from()) || board.men(us).has(move.to()))
    return false;
  if (move.kind() == MoveKind::Castling || move.kind() == MoveKind::EnPassant) {
    return legal_moves(position).contains(move);
  }
  const Bitboard reach = move.role() == Role::Pawn
                             ? pawn_targets(board, us, move.from())
                             : attacks_of({us, move.role()}, move.from(), board.occupied());
  return reach.has(move.to()) && position.keeps_king_safe(move);
}

std::optional<Move> legal_move_from_uci(const Position& position, std::string_view uci) {
  const auto from = parse_square(uci.substr(0, 2));
  for (const Move move : legal_moves(position)) {
    if (move.from() == from && to_uci(move) == uci) return move;
  }
  return std::nullopt;
}

std::uint64_t perft(const Position& position, int depth) {
  if (depth <= 1) return depth == 1 ? count_legal_moves(position) : 1;
  if (depth == 2) return perft_of_two(position);
  std::uint64_t leaves = 0;
  for (const Move move : legal_moves(position)) leaves += perft(position.after(move), depth - 1);
  return leaves;
}

}  // namespace caxton
