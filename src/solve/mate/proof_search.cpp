#include "solve/mate/proof_search.hpp"

#include "chess/movegen.hpp"
#include "solve/mate/mate_in_one.hpp"

namespace caxton {
namespace {

/// With so few moves left, the plain search is the quicker.
constexpr int plainly_searched_moves = 3;

}  // namespace

PositionKey ProofSearch::Node::key() const {
  return PositionKey{static_cast<std::uint64_t>(position.key()) + 0x9E3779B97F4A7C15ULL * moves};
}

MateSearch::Finding ProofSearch::settle(const Position& position, int moves) {
  const Node root{position, moves};
  const auto [numbers, best] = advance(root, {endless, endless});
  if (numbers.own == 0) return {attacks(root) ? Answer::Yes : Answer::No, best};
  if (numbers.other == 0) return {attacks(root) ? Answer::No : Answer::Yes};
  return {};
}

ProofSearch::Node ProofSearch::child(const Node& node, Move move) const {
  return {node.position.after(move), node.moves - (attacks(node) ? 1 : 0)};
}

ProofSearch::Numbers ProofSearch::estimate(const Node& node) {
  budget_.spend();
  if (const Entry* known = table_.find(node.key())) return known->numbers;
  const auto choices = static_cast<std::uint32_t>(count_legal_moves(node.position));
  if (!attacks(node)) return choices > 0 ? Numbers{1, choices} : node.position.in_check() ? failure : success;
  if (node.moves < 1) return failure;
  return mate_in_one(node.position).is_null() ? Numbers{1, 1 + choices / 4} : success;
}

ProofSearch::Progress ProofSearch::advance(const Node& node, Numbers limits) {
  const std::uint64_t spent = budget_.spent();
  const bool plain = attacks(node) && node.moves <= plainly_searched_moves;
  const Progress progress = plain ? search_plainly(node) : expand(node, limits);
  if (!plain && attacks(node) && progress.numbers.own == 0)
    memory_.learn_mate(node.position, node.moves, progress.best);
  Entry& entry = table_.claim(node.key());
  entry.numbers = progress.numbers;
  entry.work += budget_.spent() - spent;
  return progress;
}

ProofSearch::Progress ProofSearch::search_plainly(const Node& node) {
  const auto [answer, move] = memory_.mates_within(node.position, node.moves, MateSearch::Sharing::Never);
  if (answer == Answer::Unknown) return {};
  return {answer == Answer::Yes ? success : failure, move};
}

ProofSearch::Progress ProofSearch::expand(const Node& node, Numbers limits) {
  const MoveList moves = legal_moves(node.position);
  if (moves.empty()) return {attacks(node) || node.position.in_check() ? failure : success};
  std::vector<Numbers> children;
  children.reserve(moves.size());
  for (const Move move : moves) {
    children.push_back(estimate(child(node, move)));
    if (children.back().other == 0) return {success, move};
  }
  for (;;) {
    const auto best = std::ranges::min_element(children, {}, &Numbers::other);
    const Move move = moves[best - children.begin()];
    if (best->other == 0) return {success, move};
    std::uint32_t second = endless;
    Numbers numbers{best->other, 0};
    for (const Numbers& each : children) {
      numbers.other = std::min(numbers.other + each.own, endless - 1);
      if (&each != &*best) second = std::min(second, each.other);
    }
    if (numbers.own >= limits.own || numbers.other >= limits.other || budget_.exhausted()) return {numbers};
    // The best move is kept until it looks half as bad again as the next, so as not to go back and forth.
    const Numbers allowed{limits.other - numbers.other + best->own,
                          std::min(limits.own, second + second / 2 + 1)};
    *best = advance(child(node, move), allowed).numbers;
  }
}

}  // namespace caxton
