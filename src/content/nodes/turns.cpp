#include "content/nodes/turns.hpp"

#include "check/goals/any_move.hpp"
#include "chess/movegen.hpp"
#include "content/nodes/replays.hpp"
#include "solve/lesson/lesson_answers.hpp"

namespace caxton {
namespace {

/// The moves that only the King's safety forbids, castling and en passant aside.
std::vector<std::string> exposing_moves(const Position& position) {
  const Board& board = position.board();
  const Colour side = position.turn();
  const MoveList legal = legal_moves(position);
  std::vector<std::string> moves;
  for (const Square from : board.pieces(side, Role::King) ? board.pieces(side) : Bitboard()) {
    const Bitboard attacked = attacks_of({side, board.role_at(from)}, from, board.occupied());
    const Bitboard victims = attacked & (board.pieces(~side) - board.pieces(Role::King));
    for (const Square to : RouteMap(board, from).steps_from(from) | victims) {
      if (std::ranges::none_of(legal, [&](Move move) { return move.from() == from && move.to() == to; }))
        moves.push_back(name_of(from) + name_of(to));
    }
  }
  return moves;
}

}  // namespace

PlayNode::Miss miss_of(const Position& position, const Claim& claim, Move move) {
  using enum GoalKind;
  const Position after = position.after(move);
  if ((claim.kind == AllChecks || claim.kind == GiveCheck) && !after.in_check())
    return {move, {}, Flaw::NoCheck};
  if ((claim.kind == AllCaptures || claim.kind == FreePiece) && !position.victim(move))
    return {move, {}, Flaw::NoCapture};
  if (claim.kind == AllMates)
    return {move, after.in_check() && has_legal_move(after) ? legal_moves(after)[0] : Move{}, Flaw::NoMate};
  const Move capture =
      claim.traits().answer == AnswerShape::AnyMove ? punishment_of(position, move, claim) : Move{};
  return {move, capture, capture.is_null() ? Flaw::Other : Flaw::Taken};
}

Task::Turn turn_of(const PlayNode& node, MoveStyle style, bool is_numbered) {
  const Position& position = node.position;
  const auto shown_reply = [&](Move move, Move reply) -> std::optional<ShownMove> {
    if (reply.is_null()) return std::nullopt;
    ShownMove shown = shown_move(position.after(move), reply, style);
    // It is said right after the move, and may share its number.
    if (!is_numbered || position.turn() == Colour::White)
      shown.text = write_move(position.after(move), reply, style);
    return shown;
  };
  const auto shown_own = [&](Move move) {
    ShownMove shown = shown_move(position, move, style);
    if (!is_numbered) shown.text = write_move(position, move, style);
    return shown;
  };
  Task::Turn turn{.board = position.board(), .mover = position.turn(), .exposing = exposing_moves(position)};
  for (const auto& [move, reply, next] : node.ways)
    turn.ways.push_back({shown_own(move), shown_reply(move, reply), next});
  for (const auto& [move, reply, flaw] : node.misses)
    turn.misses.push_back({shown_own(move), shown_reply(move, reply), flaw});
  for (const Move move : legal_moves(position)) {
    if (std::ranges::count(node.ways, move, &PlayNode::Way::move) > 0 ||
        std::ranges::count(node.misses, move, &PlayNode::Miss::move) > 0)
      continue;
    (std::ranges::count(node.also, move) > 0 ? turn.also : turn.unsettled).push_back(to_uci(move));
  }
  return turn;
}

Task::Turn turn_among(const Position& position, const Claim& claim, std::span<const Move> keys,
                      MoveStyle style) {
  PlayNode node{position};
  for (const Move move : keys) node.ways.push_back({move});
  for (const Move move : legal_moves(position)) {
    if (std::ranges::count(keys, move) == 0) node.misses.push_back(miss_of(position, claim, move));
  }
  return turn_of(node, style, false);
}

}  // namespace caxton
