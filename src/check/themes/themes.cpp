#include "check/themes/themes.hpp"

#include <fmt/format.h>

#include "check/themes/combinations.hpp"
#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// The line stops here, with its point still to come: the move neither mates nor collects an earlier one's
/// gain.
bool leaves_open(const SolverMove& step) {
  return step.rest.size() < 2 && !is_checkmate(step.after) && (step.is_key || !step.before.victim(step.move));
}

template <class Test>
bool has_mate(const Position& position, Test test) {
  return std::ranges::any_of(legal_checks(position), [&](Move move) {
    return is_checkmate(position.after(move)) && test(move, position.after(move));
  });
}

template <class Test>
bool threatens_mate(const SolverMove& step, Test test) {
  return !step.after.in_check() && has_mate(step.after.after(Move{}), test);
}

bool is_pin(const Board& board, const LineUp& line, Colour us) {
  if (board.role_at(line.front) == Role::King) return false;
  const bool loose =
      board.role_at(line.back) != Role::Pawn && !(board.attackers(~us, line.back) - line.front);
  return loose || rank_among_pieces(board, line.back) > rank_among_pieces(board, line.front);
}

/// The squares that the other side needs to guard: where the line goes on to take, check or promote; or, if
/// it stops, the pieces under attack and the squares of checks.
Bitboard stakes_after(const SolverMove& step) {
  const Board& board = step.after.board();
  Bitboard stakes;
  Position position = step.after;
  for (const Move move : step.rest) {
    const Position next = position.after(move);
    if (position.turn() == step.us() && (points_won_by(position, move) > 0 || next.in_check()))
      stakes |= move.to();
    position = next;
  }
  if (!leaves_open(step)) return stakes;
  for (const Move check : legal_checks(step.before)) stakes |= check.to();
  for (const Square piece : board.pieces(~step.us()) - board.pieces(Role::King)) {
    if (board.attackers(step.us(), piece, board.occupied() - step.move.to()) - step.move.to())
      stakes |= piece;
  }
  return stakes;
}

bool forks(const SolverMove& step) {
  const Board& board = step.after.board();
  const Square from = step.move.to();
  const bool given_up = step.rest.size() >= 2 && step.rest[0].to() == from && step.rest[1].to() != from;
  if (is_checkmate(step.after) || given_up) return false;
  Bitboard threatened;
  for (const Square square : reach_of(board, from, step.us()) & board.pieces(~step.us())) {
    const Role role = board.role_at(square);
    const bool worth_it = role != Role::Pawn || leaves_open(step);
    if (role == Role::King || later_targets(step).has(square) ||
        (worth_it && is_threatened(board, square, from, step.us())))
      threatened |= square;
  }
  const auto elsewhere = [&](Move move, const Position&) { return !threatened.has(move.to()); };
  return threatened.several() || (threatened && threatens_mate(step, elsewhere));
}

/// Whether a piece that is pinned to its King would otherwise win material, or is itself in danger.
bool pin_matters(const Board& board, const LineUp& line, Colour us) {
  for (const Square square : (reach_of(board, line.front, ~us) & board.pieces(us)) - line.slider) {
    if (rank_among_pieces(board, square) > rank_among_pieces(board, line.front) ||
        !board.attackers(us, square))
      return true;
  }
  return rank_among_pieces(board, line.front) > rank_among_pieces(board, line.slider) ||
         !board.attackers(~us, line.front);
}

/// Makes a pin, or uses one.
bool pins(const SolverMove& step) {
  const Colour us = step.us();
  const Square to = step.move.to();
  const Board& board = step.after.board();
  const std::vector<LineUp> earlier = line_ups(step.before.board(), us);
  for (const LineUp& line : earlier) {
    if (line.front == to && line.slider != step.move.from() && is_pin(step.before.board(), line, us))
      return true;
  }
  // The squares where the pinned piece would like to take, or to come between.
  Bitboard needed = to;
  for (const Square checker : step.after.checkers()) needed |= between(checker, step.after.king(~us));
  return std::ranges::any_of(line_ups(board, us), [&](const LineUp& line) {
    if (!is_pin(board, line, us)) return false;
    if ((reach_of(board, line.front, ~us) & needed) - line.slider) return true;
    if (board.role_at(line.back) == Role::King && pin_matters(board, line, us)) return true;
    const bool pressed = std::ranges::count(earlier, line) == 0 || reach_of(board, to, us).has(line.front);
    const bool slight = board.role_at(line.front) == Role::Pawn && board.role_at(line.back) != Role::King;
    const bool paid =
        (later_targets(step) & (Bitboard(line.front) | line.back)) ||
        (!step.rest.empty() && step.rest[0].from() == line.front && step.rest[0].to() == line.slider);
    return pressed && (paid || (!slight && (step.is_key || leaves_open(step)) && !is_checkmate(step.after)));
  });
}

bool skewers(const SolverMove& step) {
  const Board& board = step.after.board();
  const std::vector<LineUp> earlier = line_ups(step.before.board(), step.us());
  return std::ranges::any_of(line_ups(board, step.us()), [&](const LineUp& line) {
    const bool prize = board.role_at(line.back) != Role::Pawn || !board.attackers(~step.us(), line.back);
    const bool paid = static_cast<bool>(later_targets(step) & (Bitboard(line.front) | line.back));
    return std::ranges::count(earlier, line) == 0 && (paid || (prize && leaves_open(step))) &&
           rank_among_pieces(board, line.front) >= rank_among_pieces(board, line.back) &&
           is_threatened(board, line.front, line.slider, step.us());
  });
}

bool discovers_check(const SolverMove& step) {
  return step.move.kind() != MoveKind::Castling && (step.after.checkers() - step.move.to());
}

bool discovers_attack(const SolverMove& step) {
  const Board& board = step.after.board();
  const Colour us = step.us();
  for (const Square slider : sliders_of(board, us) & step.before.board().pieces(us)) {
    const Bitboard opened = reach_of(board, slider, us) - reach_of(step.before.board(), slider, us);
    for (const Square square : opened& board.pieces(~us)) {
      if (board.role_at(square) != Role::Pawn ||
          (leaves_open(step) && is_threatened(board, square, slider, us)))
        return true;
    }
    if (opened & stakes_after(step) & later_targets(step)) return true;
    if (opened && threatens_mate(step, [&](Move move, const Position&) { return opened.has(move.to()); }))
      return true;
  }
  return false;
}

/// Takes, drives off, blocks or draws away a piece that guards something.
bool removes_guard(const SolverMove& step) {
  const Colour us = step.us();
  const Board& old = step.before.board();
  const Board& board = step.after.board();
  const Square to = step.move.to();
  const Bitboard stakes = stakes_after(step) - to;
  const Position answered = step.rest.empty() ? step.after : step.after.after(step.rest.front());
  for (const Square guard : old.pieces(~us)) {
    Bitboard duties = reach_of(old, guard, ~us) & stakes;
    // A King that is chased from check to check is not being deflected.
    if (old.role_at(guard) == Role::King) duties &= old.pieces(~us) | back_ranks;
    if (!duties) continue;
    if (guard == step.move.victim_square()) return true;
    const bool engaged = reach_of(board, guard, ~us).has(to) || reach_of(board, to, us).has(guard);
    if (step.rest.empty() && engaged) return true;
    const Square now =
        !step.rest.empty() && step.rest.front().from() == guard ? step.rest.front().to() : guard;
    if (answered.board().occupied().has(now) && (duties - now - reach_of(answered.board(), now, ~us)))
      return true;
  }
  return false;
}

/// Gives up material, or offers it.
bool sacrifices(const SolverMove& step) {
  const int won = points_won_by(step.before, step.move) - role_points[step.move.becomes()] +
                  role_points[step.move.role()];
  if (exchange_gain(step.after, step.move.to()) > won) return true;
  if (step.rest.empty()) return false;
  const Move reply = step.rest.front();
  if (!step.after.victim(reply)) return false;
  const Position taken = step.after.after(reply);
  const bool takes_back = step.rest.size() == 1 || step.rest[1].to() == reply.to();
  return points_won_by(step.after, reply) - (takes_back ? exchange_gain(taken, reply.to()) : 0) > won;
}

/// Mates on the back rank. Where the line stops short of a mate, threatens to, or would after a capture.
bool uses_back_rank(const SolverMove& step) {
  const Position end = step.after.after_line(step.rest);
  if (is_checkmate(end)) return end.turn() != step.us() && is_back_rank_check(end);
  const auto on_back_rank = [](Move, const Position& mated) { return is_back_rank_check(mated); };
  const auto punished = [&](Move reply) {
    return reply.to() == step.move.to() && has_mate(step.after.after(reply), on_back_rank);
  };
  const bool trapped = std::ranges::count(legal_moves(step.after), Role::King, &Move::role) == 0;
  return (trapped && is_back_rank_check(step.after)) || threatens_mate(step, on_back_rank) ||
         std::ranges::any_of(legal_captures(step.after), punished);
}

struct ThemeEntry {
  std::string_view names;  ///< In small letters, without spaces or hyphens.
  bool (*shows)(const SolverMove&);
  std::string_view needs;
  std::optional<TacticKind> tactic;
  Severity severity = Severity::Warning;
  /// For a move that `shows` accepts, where the board alone cannot tell.
  bool (*search_agrees)(const SolverMove&, SolveContext&) = nullptr;
};

template <Role Forker>
bool forks_with(const SolverMove& step) {
  return step.move.becomes() == Forker && forks(step);
}

/// Either side's move will do.
template <MoveKind Kind>
bool has_move(const SolverMove& step) {
  return step.move.kind() == Kind || std::ranges::count(step.rest, Kind, &Move::kind) > 0;
}

bool underpromotes(const SolverMove& step) {
  return step.move.underpromotes() || std::ranges::any_of(step.rest, &Move::underpromotes);
}

bool checks_twice(const SolverMove& step) { return step.after.checkers().several(); }

constexpr auto theme_entries = std::to_array<ThemeEntry>({
    {"fork", forks, "one piece that makes two threats at once", TacticKind::Fork},
    {"queenfork", forks_with<Role::Queen>, "a Queen's move that makes two threats at once", TacticKind::Fork},
    {"rookfork", forks_with<Role::Rook>, "a Rook's move that makes two threats at once", TacticKind::Fork},
    {"bishopfork", forks_with<Role::Bishop>, "a Bishop's move that makes two threats at once",
     TacticKind::Fork},
    {"knightfork", forks_with<Role::Knight>, "a Knight's move that makes two threats at once",
     TacticKind::Fork},
    {"pawnfork", forks_with<Role::Pawn>, "a Pawn's move that makes two threats at once", TacticKind::Fork},
    {"pin", pins, "a move that makes or uses a pin against a King, or a more valuable or loose piece",
     TacticKind::Pin},
    {"skewer xray", skewers, "an attack on a piece that must move and expose a lesser one behind it",
     TacticKind::Skewer},
    {"discoveredattack", discovers_attack, "a move that unmasks another piece's attack",
     TacticKind::Discovery},
    {"discoveredcheck", discovers_check, "a move that unmasks another piece's check", TacticKind::Discovery},
    {"doublecheck", checks_twice, "a check by two pieces at once", TacticKind::DoubleCheck},
    {"removetheguard removingtheguard removaloftheguard overworkedpiece", removes_guard,
     "a defender that is taken, driven off, blocked or drawn from a second duty"},
    {"sacrifice", sacrifices, "a move that gives up material, or offers it", TacticKind::Sacrifice},
    {"promotion", has_move<MoveKind::Promotion>, "a promotion in the line", TacticKind::Promotion},
    {"underpromotion", underpromotes, "a promotion to a Knight, Bishop or Rook in the line",
     TacticKind::Promotion},
    {"enpassant", has_move<MoveKind::EnPassant>, "a capture en passant in the line"},
    {"castling", has_move<MoveKind::Castling>, "castling in the line"},
    {"backrank backrankmate", uses_back_rank,
     "a mate on the back rank behind the King's own pieces, or the threat of one", TacticKind::BackRankMate},
    {"smotheredmate", smothers, "a Knight's mate of a King whose own pieces fill every square beside it",
     TacticKind::SmotheredMate},
    {"attraction decoy",
     attracts,
     "a piece that is drawn to a square, and then attacked there",
     {},
     Severity::Note},
    {"clearance", clears, "a move that frees a square or a line for another piece", {}, Severity::Note},
    {"interference",
     interferes,
     "a piece that comes between a defender and what it guards",
     {},
     Severity::Note},
    {"inbetweenmove intermezzo zwischenzug",
     comes_between,
     "a forcing move before a capture that could be made at once",
     {},
     Severity::Note},
    {"trappedpiece", traps, "a piece that is attacked and has no safe square", {}, Severity::Note},
    {"zugzwang",
     may_be_zugzwang,
     "a position in which the defender would do better to pass",
     {},
     Severity::Note,
     is_zugzwang},
});

const ThemeEntry* find_theme(std::string_view text) {
  std::string name = lower_case(text);
  std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
  const auto* found = std::ranges::find_if(theme_entries, [&](const ThemeEntry& entry) {
    return std::ranges::any_of(split_words(entry.names), [&](std::string_view word) {
      return word == name || std::string(word) + "s" == name;
    });
  });
  return found == theme_entries.end() ? nullptr : found;
}

}  // namespace

std::optional<TacticKind> tactic_named(std::string_view theme) {
  const ThemeEntry* entry = find_theme(theme);
  return entry != nullptr ? entry->tactic : std::nullopt;
}

bool allows_tactic(const Position& start, std::span<const Move> line, Colour solver, TacticKind kind) {
  const std::vector<SolverMove> steps = solver_moves(start, line, solver);
  return std::ranges::any_of(theme_entries, [&](const ThemeEntry& entry) {
    return entry.tactic == kind && std::ranges::any_of(steps, entry.shows);
  });
}

void check_themes(std::span<const SourceText> themes, const Score& solution, Colour solver, Solvers& solvers,
                  Diagnostics& diagnostics) {
  const std::vector<Move> moves = moves_of(solution.main);
  const std::vector<SolverMove> steps = solver_moves(solution.start, moves, solver);
  for (const SourceText& theme : themes) {
    const ThemeEntry* entry = find_theme(theme.value);
    const auto shows = [&](const SolverMove& step) {
      if (!entry->shows(step)) return false;
      if (entry->search_agrees == nullptr) return true;
      SolveContext context(solvers, {});
      return entry->search_agrees(step, context);
    };
    if (entry == nullptr || std::ranges::any_of(steps, shows)) continue;
    // Where the defender starts, the diagram itself may be the zugzwang.
    const Position& start = solution.start;
    if (entry->shows == may_be_zugzwang && start.turn() != solver && !start.in_check() &&
        shows({start.after(Move{}), Move{}, start, moves}))
      continue;
    diagnostics.add(entry->severity, Code::WrongTheme, theme.span(),
                    "the main line does not show the theme " + in_quotes(theme.value),
                    fmt::format("it needs {}; write the line out further, or drop the theme", entry->needs));
  }
}

}  // namespace caxton
