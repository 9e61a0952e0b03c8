// What a mark means on a given position.
#include <fmt/format.h>

#include "chess/movegen.hpp"
#include "document/marks/mark.hpp"

namespace caxton {
namespace {

/// The squares that a mark is on, and whether it is enough that some of them show.
std::pair<Bitboard, bool> extent_of(const Mark& mark, Move last_move) {
  switch (mark.kind) {
    case MarkKind::LastMove: return {Bitboard(last_move.from()) | last_move.to(), false};
    case MarkKind::File:
    case MarkKind::Rank:
    case MarkKind::Region: return {Crop::spanning(mark.squares[0], mark.squares[1]).squares(), true};
    default: return {mark.square_set(), false};
  }
}

}  // namespace

std::optional<Fault> drawing_fault(const Mark& mark, std::string_view text, const Board& board,
                                   Move last_move, const Crop& crop) {
  const auto fault = [&](std::string message, std::string help) {
    return Fault{Code::BadValue, {0, text.size()}, std::move(message), std::move(help)};
  };
  if (mark.kind == MarkKind::LastMove && last_move.is_null()) {
    return fault("the move that led to this diagram is not known",
                 "reach the position by \"moves\", or draw the move as in \"arrow e2 e4\"");
  }
  const auto [squares, some_are_enough] = extent_of(mark, last_move);
  if (const Bitboard empty = squares - board.occupied(); mark.kind == MarkKind::Reach && empty)
    return fault(fmt::format("no man stands on {}", name_of(empty.first())), "name the square of a man");
  const Bitboard hidden = squares - crop.squares();
  const std::string outside =
      fmt::format(" is outside the crop {} {}", name_of(crop.low), name_of(crop.high));
  const std::string way_out = "widen the crop, or leave the mark out";
  if (hidden && !some_are_enough) return fault(name_of(hidden.first()) + outside, way_out);
  const bool one_wing = file_of(crop.low) > 3 || file_of(crop.high) < 4;
  if ((hidden && hidden == squares) || (mark.kind == MarkKind::Divider && one_wing))
    return fault("this mark" + outside, way_out);
  return std::nullopt;
}

Bitboard reach_of(const Setup& setup, Square from) {
  const auto piece = setup.board.at(from);
  if (!piece) return {};
  Setup his_turn = setup;
  if (his_turn.turn != piece->colour) his_turn.en_passant.reset();
  his_turn.turn = piece->colour;
  const auto position = Position::from(his_turn);
  if (!position) return setup.board.targets(*piece, from) - setup.board.pieces(Role::King);
  Bitboard reached;
  for (const Move move : legal_moves(*position)) {
    if (move.from() == from) reached |= move.to();
  }
  return reached;
}

}  // namespace caxton
