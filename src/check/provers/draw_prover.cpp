#include "check/provers/draw_prover.hpp"

#include "chess/movegen.hpp"
#include "solve/mate/mate_in_one.hpp"
#include "solve/material/material.hpp"

namespace caxton {

SolverResult DrawProver::search(const Position& position, int moves, std::uint64_t nodes) {
  const std::uint64_t allowed = context_.nodes_unless_spent(nodes);
  SolverResult searched{Answer::No};
  if (kinds_.stalemate) {
    budget_.renew(allowed);
    searched = context_.count_nodes(budget_, [&] { return stalemate_.search(position, moves); });
  }
  if (kinds_.perpetual && searched.answer != Answer::Yes) {
    budget_.renew(allowed);
    const SolverResult checks = context_.count_nodes(budget_, [&] { return perpetual_.search(position); });
    if (checks.answer != Answer::No) searched = checks;
  }
  return searched;
}

/// Up to the stalemate, or to the first position that comes again.
std::vector<Move> DrawProver::play_out(Position position, int moves, std::uint64_t nodes) {
  constexpr std::size_t longest_line = 13;
  std::vector<Move> line;
  std::vector<PositionKey> seen;
  const auto was_seen = [&](const Position& at) { return std::ranges::count(seen, at.key()) > 0; };
  while (has_legal_move(position)) {
    const bool forces = position.turn() == side_;
    if (!forces && (was_seen(position) || line.size() >= longest_line)) break;
    // The other side avoids mate, then prefers captures, then repeats a position.
    const auto preference = [&](Move reply) {
      const Position next = position.after(reply);
      return std::tuple(mate_in_one(next).is_null(), points_won_by(position, reply), was_seen(next),
                        reply.role() == Role::King);
    };
    const Move move = forces ? search(position, moves, nodes).move()
                             : std::ranges::max(legal_moves(position), {}, preference);
    if (move.is_null()) break;
    seen.push_back(position.key());
    line.push_back(move);
    position = position.after(move);
  }
  return line;
}

SolverResult DrawProver::prove(const Position& position, int moves, std::uint64_t nodes) {
  SolverResult result{
      .answer = search(position, moves, nodes).answer, .method = Method::DrawSearch, .exact = true};
  if (result.yes() && position.turn() == side_) result.line = play_out(position, moves, nodes);
  return result;
}

}  // namespace caxton
