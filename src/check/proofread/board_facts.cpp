#include "check/proofread/board_facts.hpp"

#include <fmt/format.h>

#include <utility>

#include "check/provers/mate_prover.hpp"
#include "check/provers/spoils.hpp"
#include "check/themes/solver_move.hpp"

namespace caxton {
namespace {

/// How far off a mate may be that is spoken of as if it were there.
constexpr int told_mate_moves = 3;
constexpr std::uint64_t told_mate_nodes = 300'000;
constexpr std::uint64_t most_told_mate_nodes = 10'000'000;  ///< For all the texts of an item.

Bitboard pieces_like(const PieceInWords& piece, const Board& board) {
  return piece.squares & (piece.colour ? board.pieces(*piece.colour) : board.occupied()) &
         (piece.role ? board.pieces(*piece.role) : board.occupied());
}

/// "no black Knight on f6"
std::optional<std::string> missing_piece(const PieceInWords& piece, std::span<const Position> positions) {
  if (!piece.role || std::ranges::any_of(
                         positions, [&](const Position& at) { return bool(pieces_like(piece, at.board())); }))
    return std::nullopt;
  return fmt::format("there is no {}{}{}{}", piece.colour ? lower_case(name_of(*piece.colour)) + " " : "",
                     name_of(*piece.role), piece.square_name.empty() ? "" : " on ", piece.square_name);
}

/// Whether each of the targets is another of these pieces.
bool covers(std::span<const PieceInWords> targets, Bitboard pieces, const Board& board) {
  if (targets.empty()) return true;
  for (const Square square : pieces_like(targets.front(), board) & pieces) {
    if (covers(targets.subspan(1), pieces - square, board)) return true;
  }
  return false;
}

/// A piece may also be pinned to a square beside its King, on which mate would be given.
bool pins(const Statement& statement, const Board& board, Square from, Piece piece) {
  if (!sliders_of(board, piece.colour).has(from)) return false;
  const Bitboard attacked = attacks_of(piece, from, board.occupied());
  for (const Square front :
       attacked& board.pieces(~piece.colour) & pieces_like(statement.targets.front(), board)) {
    Bitboard shielded = board.pieces(~piece.colour);
    if (statement.targets.size() > 1) {
      shielded &= pieces_like(statement.targets[1], board);
    } else {
      for (const Square king : board.pieces(~piece.colour, Role::King)) shielded |= king_attacks(king);
    }
    if ((attacks_of(piece, from, board.occupied() - front) - attacked) & shielded) return true;
  }
  return false;
}

bool has_tactic(const Statement& statement, const Board& board) {
  for (const Square from : pieces_like(statement.actor, board)) {
    const Piece piece = board.at(from).value();
    if (statement.side.value_or(piece.colour) != piece.colour) continue;
    // A Queen behind her own Bishop attacks through it.
    const Bitboard blockers = board.occupied() - sliders_of(board, piece.colour);
    if (statement.fact == Fact::Pin
            ? pins(statement, board, from, piece)
            : covers(statement.targets, attacks_of(piece, from, blockers) & board.pieces(~piece.colour),
                     board))
      return true;
  }
  return false;
}

/// People count by pieces or by points, and leave a Pawn or two aside where a piece is won.
bool leads_by(const Trade& lead, Prize prize, int count) {
  using enum Role;
  const int points = Spoils{lead}.points();
  const int minors = lead[Knight] + lead[Bishop];
  const int rooks = lead[Rook];
  const int queens = lead[Queen];
  const int officers = minors + rooks + queens;
  switch (prize) {
    case Prize::Material: return points > 0;
    case Prize::Amount: return points == count;
    case Prize::Pawn: return points == count || lead[Pawn] == count;
    case Prize::Exchange: return rooks >= count && minors <= -count;
    case Prize::Piece:
      return (officers == count && points > -count) ||
             (points == count * role_points[Knight] && officers > 0);
    case Prize::Rook: return rooks == count && officers > 0;
    case Prize::Queen: return queens == count && points > 0;
  }
  return true;
}

bool is_level(const Position& position) {
  const int points = std::abs(material_balance(position, Colour::White));
  // A Rook for a Knight and a Pawn is level to some.
  return points == 0 || (points == 1 && lead_in_pieces(position.board(), Colour::White)[Role::Rook] != 0);
}

/// Whether such a piece gives the check, or may have uncovered it, been promoted to it or castled with it.
bool is_checked_by(const PieceInWords& actor, const Position& position) {
  if (!actor.role || actor.role == Role::King) return true;
  const Board& board = position.board();
  const Colour attacker = ~position.turn();
  const Bitboard pieces = pieces_like(actor, board) & board.pieces(attacker);
  if (position.checkers() & pieces) return true;
  if (actor.role == Role::Pawn && (position.checkers() & Bitboard::rank(relative_rank(attacker, Rank8))))
    return true;
  Bitboard left;  // Where they may have come from.
  for (const Square square : pieces) {
    left |= actor.role == Role::Pawn ? king_attacks(square) | Bitboard::file(file_of(square))
                                     : attacks_of({attacker, *actor.role}, square, board.occupied());
  }
  for (const Square king : board.pieces(position.turn(), Role::King)) {
    for (const Square checker : position.checkers()) {
      if (between(king, checker) & left) return true;
    }
  }
  return false;
}

bool has_king_move(const Board& board, Colour side) {
  for (const Square king : board.pieces(side, Role::King)) {
    for (const Square to : king_attacks(king) - board.pieces(side)) {
      if (!board.attackers(~side, to, board.occupied() - king)) return true;
    }
  }
  return false;
}

bool holds_for(const Statement& statement, const Position& position, Colour side) {
  const bool to_move = position.turn() == side;
  const Board& board = position.board();
  switch (statement.fact) {
    case Fact::Check: return to_move && position.in_check() && is_checked_by(statement.actor, position);
    case Fact::DoubleCheck: return to_move && position.checkers().several();
    case Fact::Checkmate:
      return to_move && is_checkmate(position) && is_checked_by(statement.actor, position);
    case Fact::Stalemate:
      if (statement.is_of_king && !statement.is_denied)
        return !has_king_move(board, side) && !(to_move && position.in_check());
      return to_move && is_stalemate(position);
    case Fact::NoMove:
      return statement.is_of_king ? !has_king_move(board, side) : to_move && !has_legal_move(position);
    case Fact::Score: return !is_checkmate(position) || (statement.side && !to_move);
    case Fact::MoveCount: return to_move && std::cmp_equal(legal_moves(position).size(), statement.count);
    case Fact::Fork:
    case Fact::Pin: return has_tactic(statement, board);
    case Fact::Lead:
      return leads_by(lead_in_pieces(board, side), statement.claims.front().prize, statement.count);
    case Fact::Level: return is_level(position);
    case Fact::Owns:
      return (pieces_like(statement.actor, board) & board.pieces(side)).count() == statement.count;
    case Fact::Stands:
    case Fact::Result: break;
  }
  return true;
}

bool holds(const Statement& statement, const Position& position) {
  if (statement.is_for_both)
    return holds_for(statement, position, Colour::White) && holds_for(statement, position, Colour::Black);
  return std::ranges::any_of(both_colours, [&](Colour side) {
    return statement.side.value_or(side) == side && holds_for(statement, position, side);
  });
}

bool is_mate_near(const Statement& statement, const Position& position, SolveContext& context) {
  if (position.is_teaching() || context.effort.nodes > most_told_mate_nodes) return true;
  MateProver prover(context);
  prover.allow(told_mate_nodes);
  const Colour turn = position.turn();
  return (statement.side != turn && prover.quickest_mate(position, told_mate_moves).answer != Answer::No) ||
         (statement.side != ~turn && prover.quickest_defeat(position, told_mate_moves).answer != Answer::No);
}

/// The positions in which the statement may be meant.
std::vector<Position> positions_for(const Statement& statement, const Scene& scene) {
  const Fact fact = statement.fact;
  const bool tells_move = statement.is_event || statement.follows_action ||
                          ((fact == Fact::Fork || fact == Fact::Pin) && !statement.is_still);
  std::vector<Position> positions = scene.shown;
  if (tells_move || (!is_about_king(fact) && !is_about_material(fact)))
    positions.insert(positions.end(), scene.near.begin(), scene.near.end());
  for (const Position& shown : scene.shown) {
    const MoveList moves = legal_moves(shown);
    // "Stalemate!" is said of the sacrifice that forces it.
    const bool is_forced = fact == Fact::Stalemate && !statement.is_denied && shown.in_check();
    if (statement.follows_action || (tells_move && scene.may_tell_any_move) || is_forced) {
      for (const Move move : moves) positions.push_back(shown.after(move));
    }
  }
  return positions;
}

std::string king_state(const Statement& statement, const Scene& scene, MoveStyle style) {
  const auto own = std::ranges::find_if(
      scene.shown, [&](const Position& at) { return statement.side.value_or(at.turn()) == at.turn(); });
  const bool needs_check = statement.fact <= Fact::Checkmate;
  if (!needs_check && statement.is_of_king && !statement.is_denied && !scene.shown.front().in_check())
    return "the King has a move";
  if (needs_check && statement.actor.role)
    return fmt::format("no {} gives {} there", name_of(*statement.actor.role),
                       statement.fact == Fact::Checkmate ? "mate" : "check");
  if (own == scene.shown.end())
    return name_of(*statement.side) + (needs_check ? " is not in check" : " is not to move");
  const std::string side = name_of(own->turn());
  const MoveList moves = legal_moves(*own);
  if (statement.fact < Fact::NoMove && own->in_check() != needs_check)
    return side + (needs_check ? " is not in check" : " is in check");
  if (statement.fact <= Fact::DoubleCheck)
    return side + (statement.is_denied ? " is in check" : " is in check from one piece");
  if (moves.empty()) return side + " has no move";
  return fmt::format("{} can play {}", side, numbered(*own, moves[0], style));
}

std::string material_state(int points) {
  if (points == 0) return "the material is level";
  return fmt::format("{} is {} ahead", name_of(points > 0 ? Colour::White : Colour::Black),
                     counted(std::abs(points), "point"));
}

}  // namespace

std::optional<std::string> refute_lead(const Statement& statement, Trade lead, Colour of) {
  const int points = Spoils{lead}.points();
  for (const Colour side : {of, ~of}) {
    if (statement.side.value_or(side) == side &&
        leads_by(lead, statement.claims.front().prize, statement.count))
      return std::nullopt;
    for (const Role role : all_roles) lead[role] = -lead[role];
  }
  return material_state(of == Colour::White ? points : -points);
}

std::optional<std::string> refute_fact(const Statement& statement, const Scene& scene,
                                       SolveContext& context) {
  const std::vector<Position> positions = positions_for(statement, scene);
  // A Pawn that has given check by its promotion is gone.
  const bool must_stand = statement.fact != Fact::Owns && !is_about_king(statement.fact);
  if (auto missing = must_stand ? missing_piece(statement.actor, positions) : std::nullopt) return missing;
  for (const PieceInWords& target : statement.targets) {
    if (auto missing = missing_piece(target, positions)) return missing;
  }
  if (std::ranges::any_of(positions,
                          [&](const Position& at) { return holds(statement, at) != statement.is_denied; }))
    return std::nullopt;
  if (statement.fact == Fact::Checkmate && !statement.is_denied &&
      (statement.is_about || statement.follows_action) &&
      std::ranges::any_of(scene.shown,
                          [&](const Position& at) { return is_mate_near(statement, at, context); }))
    return std::nullopt;
  const Position& shown = scene.shown.front();
  switch (statement.fact) {
    case Fact::MoveCount: {
      // A remark is about the choice that its move was made from.
      const Position& at = scene.may_tell_any_move || scene.near.empty() || statement.side == shown.turn()
                               ? shown
                               : scene.near.front();
      return fmt::format("{} has {} there", name_of(at.turn()),
                         counted(legal_moves(at).size(), "legal move"));
    }
    case Fact::Score: return name_of(shown.turn()) + " is mated";
    case Fact::Fork: return "no such piece attacks them all at once";
    case Fact::Pin: return "no such pieces stand on one line of attack";
    case Fact::Lead:
    case Fact::Level: return material_state(material_balance(shown, Colour::White));
    case Fact::Owns: {
      const Colour side =
          statement.side.value_or(holds_for(statement, shown, Colour::White) ? Colour::Black : Colour::White);
      const Role role = statement.actor.role.value_or(Role::Pawn);
      return name_of(side) + " has " + counted(shown.board().pieces(side, role).count(), name_of(role));
    }
    default: return king_state(statement, scene, context.style);
  }
}

}  // namespace caxton
