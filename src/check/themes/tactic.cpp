#include "check/themes/tactic.hpp"

#include "check/themes/solver_move.hpp"
#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// Whether one of the solver's next `moves` takes the piece on `square`: where it stands, where it has come
/// between a check, or where it has taken the lesser piece on `attacker`.
bool falls(const SolverMove& step, Square square, Square attacker, std::size_t moves) {
  const Board& board = step.after.board();
  for (std::size_t ply = 0; ply + 1 < std::min(step.rest.size(), 2 * moves); ply += 2) {
    if (const Move reply = step.rest[ply]; reply.from() == square) {
      return step.rest[ply + 1].to() == reply.to() &&
             (reply.to() == attacker ? role_points[reply.role()] > role_points[board.role_at(attacker)]
                                     : ply == 0 && step.after.in_check());
    }
    if (step.rest[ply + 1].victim_square() == square) return true;
  }
  return false;
}

/// Whether the piece that has moved cannot be taken, or only at a loss.
bool is_secure(const SolverMove& step) {
  return has_legal_move(step.after) && exchange_gain(step.after, step.move.to()) == 0;
}

/// A first move with no second one after it, whose piece is safe.
bool stands_safely(const SolverMove& step) { return step.rest.size() < 2 && step.is_key && is_secure(step); }

/// With `is_named`, the line need not go on to take either piece.
std::optional<Tactic> fork_by(const SolverMove& step, bool is_named) {
  const Board& board = step.after.board();
  const Square from = step.move.to();
  const bool is_taken = !step.rest.empty() && step.rest[0].to() == from;
  std::vector<Square> attacked;
  std::optional<Square> prize;
  for (const Square square : reach_of(board, from, step.us()) & board.pieces(~step.us())) {
    const bool is_prize = (!is_taken || step.rest[0].from() == square) && falls(step, square, from, 2);
    if (is_prize && board.role_at(square) != Role::King && !prize) {
      prize = square;
    } else if (board.role_at(square) != Role::Pawn && is_threatened(board, square, from, step.us())) {
      attacked.push_back(square);
    }
  }
  const auto rank = [&](Square square) { return rank_among_pieces(board, square); };
  std::ranges::stable_sort(attacked, std::greater(), rank);
  if (prize && !attacked.empty()) attacked = {attacked[0], *prize};
  if (attacked.size() < 2 || (!prize && !stands_safely(step) && !(is_named && is_secure(step))))
    return std::nullopt;
  if (rank(attacked[0]) < rank(attacked[1])) std::swap(attacked[0], attacked[1]);
  return Tactic{TacticKind::Fork, step.move.becomes(), board.role_at(attacked[0]),
                board.role_at(attacked[1])};
}

std::optional<Tactic> fork_of(const SolverMove& step) { return fork_by(step, false); }

Tactic tactic_on(const Board& board, const LineUp& line, TacticKind kind) {
  return {kind, board.role_at(line.slider), board.role_at(line.front), board.role_at(line.back)};
}

/// The move makes the pin or attacks the pinned piece, and one of the two pieces falls.
bool wins_pinned_piece(const SolverMove& step, const LineUp& line) {
  const Board& board = step.after.board();
  const bool is_new = std::ranges::count(line_ups(step.before.board(), step.us()), line) == 0;
  if (!is_new && !reach_of(board, step.move.to(), step.us()).has(line.front)) return false;
  if (step.rest.size() < 2)
    return stands_safely(step) && board.role_at(line.front) != Role::Pawn &&
           is_threatened(board, line.front, step.move.to(), step.us());
  return falls(step, line.front, line.slider, 3) ||
         (step.rest[0].from() == line.front && step.rest[1].to() == line.back);
}

/// But for the pin, the piece could take the one that has moved, or come between a check.
bool stays_pinned(const SolverMove& step, const LineUp& line) {
  const Board& board = step.after.board();
  Bitboard needed = step.move.to();
  for (const Square checker : step.after.checkers()) needed |= between(checker, step.after.king(~step.us()));
  if (board.role_at(line.front) == Role::Pawn) needed = step.move.to();
  const bool has_left = !step.rest.empty() && step.rest[0].from() == line.front;
  if (!((reach_of(board, line.front, ~step.us()) & needed) - line_through(line.slider, line.back)))
    return false;
  if (board.role_at(line.back) == Role::King) return true;
  // Against a lesser piece than the King, the pin must cost more than the capture gains.
  return has_left ? step.rest.size() > 1 && step.rest[1].to() == line.back
                  : board.attackers(~step.us(), step.move.to()) == Bitboard(line.front) &&
                        is_threatened(board, line.back, line.slider, step.us()) &&
                        rank_among_pieces(board, line.back) > rank_among_pieces(board, step.move.to());
}

std::optional<Tactic> pin_of(const SolverMove& step) {
  const Board& board = step.after.board();
  std::vector<LineUp> pins = line_ups(board, step.us());
  std::erase_if(pins, [&](const LineUp& line) {
    return rank_among_pieces(board, line.front) >= rank_among_pieces(board, line.back) ||
           rank_among_pieces(board, line.back) < role_points[Role::Rook];
  });
  for (const LineUp& line : pins) {
    if (wins_pinned_piece(step, line)) return tactic_on(board, line, TacticKind::Pin);
  }
  for (const LineUp& line : pins) {
    if (!stays_pinned(step, line)) continue;
    Tactic tactic = tactic_on(board, line, TacticKind::Pin);
    if (board.attackers(~step.us(), step.move.to()) == Bitboard(line.front))
      tactic.unguarded = step.move.to();
    return tactic;
  }
  return std::nullopt;
}

/// A piece that is pinned to its King, and so can neither flee from an attack nor make a capture that would
/// gain.
std::optional<Tactic> telling_pin_of(const SolverMove& step) {
  const Board& board = step.after.board();
  for (const LineUp& line : line_ups(board, step.us())) {
    if (board.role_at(line.back) != Role::King || !has_legal_move(step.after)) continue;
    bool tells =
        board.role_at(line.front) != Role::Pawn && is_threatened(board, line.front, line.slider, step.us());
    for (const Square own : (reach_of(board, line.front, ~step.us()) & board.pieces(step.us())) - line.slider)
      tells |= rank_among_pieces(board, own) > rank_among_pieces(board, line.front) ||
               !board.attackers(step.us(), own);
    if (tells) return tactic_on(board, line, TacticKind::Pin);
  }
  return std::nullopt;
}

std::optional<Tactic> skewer_of(const SolverMove& step) {
  const Board& board = step.after.board();
  const std::vector<LineUp> earlier = line_ups(step.before.board(), step.us());
  for (const LineUp& line : line_ups(board, step.us())) {
    if (rank_among_pieces(board, line.front) < rank_among_pieces(board, line.back) ||
        board.role_at(line.front) == Role::Pawn || std::ranges::count(earlier, line) > 0 ||
        !is_threatened(board, line.front, line.slider, step.us()))
      continue;
    const bool pays = step.rest.size() < 2
                          ? stands_safely(step) && board.role_at(line.back) != Role::Pawn &&
                                is_threatened(board, line.back, line.slider, step.us())
                          : step.rest[0].from() == line.front && step.rest[1].from() == line.slider &&
                                step.rest[1].to() == line.back;
    if (pays) return tactic_on(board, line, TacticKind::Skewer);
  }
  return std::nullopt;
}

std::optional<Tactic> double_check_of(const SolverMove& step) {
  if (!step.after.checkers().several() || !has_legal_move(step.after)) return std::nullopt;
  return Tactic{TacticKind::DoubleCheck, step.move.role()};
}

std::optional<Tactic> discovery_of(const SolverMove& step) {
  const Board& board = step.after.board();
  const Colour us = step.us();
  if (step.move.kind() == MoveKind::Castling) return std::nullopt;
  for (const Square slider : sliders_of(board, us) - step.move.to()) {
    for (const Square square : (reach_of(board, slider, us) & board.pieces(~us)) - board.pieces(Role::Pawn)) {
      if (!between(slider, square).has(step.move.from())) continue;
      const bool threatens = is_threatened(board, square, slider, us);
      // The piece that moves may take the prize, once the other has had to flee.
      const bool pays = step.rest.size() < 2 ? step.is_key && threatens
                                             : falls(step, square, slider, 2) ||
                                                   (threatens && step.rest[0].from() == square &&
                                                    step.rest[1].from() == step.move.to() &&
                                                    step.after.after(step.rest[0]).victim(step.rest[1]));
      if (pays || board.role_at(square) == Role::King)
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

/// A capture that is the whole solution, but for the recapture.
std::optional<Tactic> capture_of(const SolverMove& step) {
  const std::optional<Role> victim = step.before.victim(step.move);
  if (!victim || step.rest.size() > 1 || !has_legal_move(step.after)) return std::nullopt;
  // If it leaves as much to be taken, its point is in what follows.
  for (const Move reply : legal_captures(step.after)) {
    if (reply.to() != step.move.to() &&
        points_won_by(step.after, reply) - exchange_gain(step.after.after(reply), reply.to()) >=
            role_points[*victim])
      return std::nullopt;
  }
  if (!step.after.board().attackers(~step.us(), step.move.to()))
    return Tactic{TacticKind::FreePiece, step.move.role(), *victim};
  const bool is_profit =
      role_points[*victim] > role_points[step.move.role()] && exchange_gain(step.after, step.move.to()) > 0;
  return is_profit ? std::optional(Tactic{TacticKind::Exchange, step.move.role(), *victim}) : std::nullopt;
}

/// From the most telling.
constexpr std::array tests{mate_of,   fork_of,      double_check_of, discovery_of, pin_of,
                           skewer_of, promotion_of, sacrifice_of,    capture_of};

}  // namespace

std::optional<Tactic> tactic_in(const Position& start, std::span<const Move> line, Colour solver,
                                TacticKind kind) {
  const std::vector<SolverMove> steps = solver_moves(start, line, solver);
  for (const SolverMove& step : steps) {
    for (const auto test : tests) {
      if (const auto tactic = test(step); tactic && tactic->kind == kind) return tactic;
    }
  }
  for (const SolverMove& step : steps) {
    const auto tactic = kind == TacticKind::Fork  ? fork_by(step, true)
                        : kind == TacticKind::Pin ? telling_pin_of(step)
                                                  : std::nullopt;
    if (tactic) return tactic;
  }
  return std::nullopt;
}

std::optional<Tactic> point_of(const Position& start, std::span<const Move> line, Colour solver) {
  constexpr std::size_t longest_mate_pattern = 4;
  const std::vector<SolverMove> steps = solver_moves(start, line, solver);
  if (steps.empty()) return std::nullopt;
  if (const auto mate = mate_of(steps.back()); mate && steps.size() <= longest_mate_pattern) return mate;
  const bool mates = is_checkmate(steps.back().after);
  // A move that only takes a loose piece may happen to attack others.
  const SolverMove& key = steps.front();
  if (const auto capture = capture_of(key); capture && capture->first != Role::Pawn) return capture;
  for (const auto test : tests) {
    // What else a move attacks is beside the point of a mate.
    const auto tactic = test(key);
    if (tactic && !(mates && (tactic->kind == TacticKind::Fork || tactic->kind == TacticKind::Skewer)))
      return tactic;
  }
  return std::nullopt;
}

}  // namespace caxton
