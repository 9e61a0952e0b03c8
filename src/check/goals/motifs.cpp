#include "check/goals/motifs.hpp"

#include "chess/movegen.hpp"
#include "solve/material.hpp"

namespace caxton {
namespace {

int rank_among_men(const Board& board, Square square) {
  return board.role_at(square) == Role::King ? 100 : role_points[board.role_at(square)];
}

Bitboard reach_of(const Board& board, Square square, Colour side) {
  return attacks_of({side, board.role_at(square)}, square, board.occupied());
}

/// Whether an attack by the man on `from` is a threat to the man on `square`: he is dearer, or short of
/// guards.
bool is_threatened(const Board& board, Square square, Square from, Colour attacker) {
  if (rank_among_men(board, square) > rank_among_men(board, from)) return true;
  const Bitboard guards =
      board.attackers(~attacker, square) - board.shields(board.men(~attacker, Role::King).first(), attacker);
  return guards.count() < (board.attackers(attacker, square) | from).count();
}

/// The squares that the solver's later moves go to.
Bitboard later_targets(const Stroke& stroke) {
  Bitboard squares;
  for (std::size_t index = 1; index < stroke.rest.size(); index += 2) squares |= stroke.rest[index].to();
  return squares;
}

/// The line stops here, with its point still to come: the move neither mates nor collects an earlier one's
/// gain.
bool leaves_open(const Stroke& stroke) {
  return stroke.rest.size() < 2 && !is_checkmate(stroke.after) &&
         (stroke.is_key || !stroke.before.victim(stroke.move));
}

template <class Test>
bool has_mate(const Position& position, Test test) {
  return std::ranges::any_of(legal_checks(position), [&](Move move) {
    return is_checkmate(position.after(move)) && test(move, position.after(move));
  });
}

template <class Test>
bool threatens_mate(const Stroke& stroke, Test test) {
  return !stroke.after.in_check() && has_mate(stroke.after.after(Move{}), test);
}

/// A slider with two enemy men in a row on its line.
struct Alignment {
  Square slider;
  Square front;
  Square back;
  bool operator==(const Alignment&) const = default;
};

std::vector<Alignment> alignments(const Board& board, Colour us) {
  std::vector<Alignment> found;
  for (const Square slider : (board.diagonal_movers() | board.straight_movers()) & board.men(us)) {
    const Bitboard reach = reach_of(board, slider, us);
    for (const Square front : reach& board.men(~us)) {
      const Bitboard beyond =
          attacks_of({us, board.role_at(slider)}, slider, board.occupied() - front) - reach;
      for (const Square back : beyond& board.men(~us)) found.push_back({slider, front, back});
    }
  }
  return found;
}

bool is_pin(const Board& board, const Alignment& line, Colour us) {
  if (board.role_at(line.front) == Role::King) return false;
  const bool loose =
      board.role_at(line.back) != Role::Pawn && !(board.attackers(~us, line.back) - line.front);
  return loose || rank_among_men(board, line.back) > rank_among_men(board, line.front);
}

/// The most that the side to move nets by starting the captures on a square.
int exchange_gain(const Position& position, Square square) {
  Move least{};
  for (const Move move : legal_captures(position)) {
    if (move.victim_square() == square && position.victim(move) &&
        (least.is_null() || move.role() < least.role()))
      least = move;
  }
  if (least.is_null()) return 0;
  return std::max(0, points_won_by(position, least) - exchange_gain(position.after(least), least.to()));
}

/// The squares that the other side needs to guard: where the line goes on to take, check or promote; or, if
/// it stops, the men under attack and the squares of checks.
Bitboard stakes_after(const Stroke& stroke) {
  const Board& board = stroke.after.board();
  Bitboard stakes;
  Position position = stroke.after;
  for (const Move move : stroke.rest) {
    const Position next = position.after(move);
    if (position.turn() == stroke.us() && (points_won_by(position, move) > 0 || next.in_check()))
      stakes |= move.to();
    position = next;
  }
  if (!leaves_open(stroke)) return stakes;
  for (const Move check : legal_checks(stroke.before)) stakes |= check.to();
  for (const Square man : board.men(~stroke.us()) - board.men(Role::King)) {
    if (board.attackers(stroke.us(), man, board.occupied() - stroke.move.to()) - stroke.move.to())
      stakes |= man;
  }
  return stakes;
}

bool is_back_rank_check(const Position& mated) {
  const Board& board = mated.board();
  const Square king = mated.king(mated.turn());
  const Bitboard home = Bitboard::rank(relative_rank(mated.turn(), 0));
  return home.has(king) && (mated.checkers() & home & board.straight_movers()) &&
         ((king_attacks(king) - home) & board.men(mated.turn()));
}

}  // namespace

bool forks(const Stroke& stroke) {
  const Board& board = stroke.after.board();
  const Square from = stroke.move.to();
  const bool given_up = stroke.rest.size() >= 2 && stroke.rest[0].to() == from && stroke.rest[1].to() != from;
  if (is_checkmate(stroke.after) || given_up) return false;
  Bitboard threatened;
  for (const Square square : reach_of(board, from, stroke.us()) & board.men(~stroke.us())) {
    const Role role = board.role_at(square);
    const bool worth_it = role != Role::Pawn || leaves_open(stroke);
    if (role == Role::King || later_targets(stroke).has(square) ||
        (worth_it && is_threatened(board, square, from, stroke.us())))
      threatened |= square;
  }
  const auto elsewhere = [&](Move move, const Position&) { return !threatened.has(move.to()); };
  return threatened.several() || (threatened && threatens_mate(stroke, elsewhere));
}

bool pins(const Stroke& stroke) {
  const Colour us = stroke.us();
  const Square to = stroke.move.to();
  const Board& board = stroke.after.board();
  const std::vector<Alignment> earlier = alignments(stroke.before.board(), us);
  for (const Alignment& line : earlier) {
    if (line.front == to && line.slider != stroke.move.from() && is_pin(stroke.before.board(), line, us))
      return true;
  }
  // The squares where the pinned man would like to take, or to come between.
  Bitboard needed = to;
  for (const Square checker : stroke.after.checkers()) needed |= between(checker, stroke.after.king(~us));
  return std::ranges::any_of(alignments(board, us), [&](const Alignment& line) {
    if (!is_pin(board, line, us)) return false;
    if ((reach_of(board, line.front, ~us) & needed) - line.slider) return true;
    const bool pressed = std::ranges::count(earlier, line) == 0 || reach_of(board, to, us).has(line.front);
    const bool slight = board.role_at(line.front) == Role::Pawn && board.role_at(line.back) != Role::King;
    const bool paid =
        (later_targets(stroke) & (Bitboard(line.front) | line.back)) ||
        (!stroke.rest.empty() && stroke.rest[0].from() == line.front && stroke.rest[0].to() == line.slider);
    return pressed &&
           (paid || (!slight && (stroke.is_key || leaves_open(stroke)) && !is_checkmate(stroke.after)));
  });
}

bool skewers(const Stroke& stroke) {
  const Board& board = stroke.after.board();
  const std::vector<Alignment> earlier = alignments(stroke.before.board(), stroke.us());
  return std::ranges::any_of(alignments(board, stroke.us()), [&](const Alignment& line) {
    const bool prize = board.role_at(line.back) != Role::Pawn || !board.attackers(~stroke.us(), line.back);
    const bool paid = static_cast<bool>(later_targets(stroke) & (Bitboard(line.front) | line.back));
    return std::ranges::count(earlier, line) == 0 && (paid || (prize && leaves_open(stroke))) &&
           rank_among_men(board, line.front) >= rank_among_men(board, line.back) &&
           is_threatened(board, line.front, line.slider, stroke.us());
  });
}

bool discovers_check(const Stroke& stroke) {
  return stroke.move.kind() != MoveKind::Castling && (stroke.after.checkers() - stroke.move.to());
}

bool discovers_attack(const Stroke& stroke) {
  const Board& board = stroke.after.board();
  const Colour us = stroke.us();
  for (const Square slider :
       (board.diagonal_movers() | board.straight_movers()) & board.men(us) & stroke.before.board().men(us)) {
    const Bitboard opened = reach_of(board, slider, us) - reach_of(stroke.before.board(), slider, us);
    for (const Square square : opened& board.men(~us)) {
      if (board.role_at(square) != Role::Pawn ||
          (leaves_open(stroke) && is_threatened(board, square, slider, us)))
        return true;
    }
    if (opened & stakes_after(stroke) & later_targets(stroke)) return true;
    if (opened && threatens_mate(stroke, [&](Move move, const Position&) { return opened.has(move.to()); }))
      return true;
  }
  return false;
}

bool removes_guard(const Stroke& stroke) {
  const Colour us = stroke.us();
  const Board& old = stroke.before.board();
  const Board& board = stroke.after.board();
  const Square to = stroke.move.to();
  const Bitboard stakes = stakes_after(stroke) - to;
  const Position answered = stroke.rest.empty() ? stroke.after : stroke.after.after(stroke.rest.front());
  for (const Square guard : old.men(~us)) {
    Bitboard duties = reach_of(old, guard, ~us) & stakes;
    // A King who is chased from check to check is not being drawn from a post.
    if (old.role_at(guard) == Role::King) duties &= old.men(~us) | back_ranks;
    if (!duties) continue;
    if (guard == stroke.move.victim_square()) return true;
    const bool engaged = reach_of(board, guard, ~us).has(to) || reach_of(board, to, us).has(guard);
    if (stroke.rest.empty() && engaged) return true;
    const Square now =
        !stroke.rest.empty() && stroke.rest.front().from() == guard ? stroke.rest.front().to() : guard;
    if (answered.board().occupied().has(now) && (duties - now - reach_of(answered.board(), now, ~us)))
      return true;
  }
  return false;
}

bool sacrifices(const Stroke& stroke) {
  const int won = points_won_by(stroke.before, stroke.move) - role_points[stroke.move.becomes()] +
                  role_points[stroke.move.role()];
  if (exchange_gain(stroke.after, stroke.move.to()) > won) return true;
  if (stroke.rest.empty()) return false;
  const Move reply = stroke.rest.front();
  if (!stroke.after.victim(reply)) return false;
  const Position taken = stroke.after.after(reply);
  const bool takes_back = stroke.rest.size() == 1 || stroke.rest[1].to() == reply.to();
  return points_won_by(stroke.after, reply) - (takes_back ? exchange_gain(taken, reply.to()) : 0) > won;
}

bool uses_back_rank(const Stroke& stroke) {
  Position end = stroke.after;
  for (const Move move : stroke.rest) end = end.after(move);
  if (is_checkmate(end)) return end.turn() != stroke.us() && is_back_rank_check(end);
  const auto on_back_rank = [](Move, const Position& mated) { return is_back_rank_check(mated); };
  const auto punished = [&](Move reply) {
    return reply.to() == stroke.move.to() && has_mate(stroke.after.after(reply), on_back_rank);
  };
  const bool trapped = std::ranges::count(legal_moves(stroke.after), Role::King, &Move::role) == 0;
  return (trapped && is_back_rank_check(stroke.after)) || threatens_mate(stroke, on_back_rank) ||
         std::ranges::any_of(legal_captures(stroke.after), punished);
}

bool smothers(const Stroke& stroke) {
  const Position& end = stroke.after;
  return is_checkmate(end) && (end.checkers() & end.board().men(Role::Knight)) &&
         !(king_attacks(end.king(end.turn())) - end.board().men(end.turn()));
}

}  // namespace caxton
