#include "generate/makers.hpp"

namespace caxton {

bool fill_as_game(const Order& order, Dealer& dealer) {
  for (const Colour side : both_colours) {
    if (!dealer.board.pieces(side, Role::King)) dealer.put_castled_king(side, order.pieces / 6);
  }
  dealer.fill_to(order.pieces);
  return calm_position(dealer.board).has_value();
}

std::optional<Position> calm_position(const Board& board) {
  const auto position = Position::from({board});
  return position && !position->in_check() ? std::optional(*position) : std::nullopt;
}

}  // namespace caxton
