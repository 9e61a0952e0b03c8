#include "solve/mate/proof_number_search.hpp"

#include "chess/movegen.hpp"
#include "solve/mate/mate_in_one.hpp"

namespace caxton {
namespace {

/// With so few moves left, `MateSearch` is quicker.
constexpr int depth_first_moves = 3;

}  // namespace

PositionKey ProofNumberSearch::MateNode::key() const {
  return PositionKey{static_cast<std::uint64_t>(position.key()) + 0x9E3779B97F4A7C15ULL * moves};
}

SolverResult ProofNumberSearch::search(const Position& position, int moves) {
  const MateNode root{position, moves};
  const auto [numbers, best] = search_node(root, {infinity, infinity});
  if (numbers.phi == 0) return answer_with(attacks(root) ? Answer::Yes : Answer::No, best);
  if (numbers.delta == 0) return {attacks(root) ? Answer::No : Answer::Yes};
  return {};
}

ProofNumberSearch::MateNode ProofNumberSearch::child(const MateNode& node, Move move) const {
  return {node.position.after(move), node.moves - (attacks(node) ? 1 : 0)};
}

ProofNumberSearch::PhiDelta ProofNumberSearch::estimate(const MateNode& node) {
  budget_.spend();
  if (const Entry* known = table_.find(node.key())) return known->numbers;
  const auto choices = static_cast<std::uint32_t>(count_legal_moves(node.position));
  if (!attacks(node))
    return choices > 0 ? PhiDelta{1, choices} : node.position.in_check() ? failure : success;
  if (node.moves < 1) return failure;
  return mate_in_one(node.position).is_null() ? PhiDelta{1, 1 + choices / 4} : success;
}

ProofNumberSearch::NodeValue ProofNumberSearch::search_node(const MateNode& node, PhiDelta thresholds) {
  const std::uint64_t spent = budget_.spent();
  const bool shallow = attacks(node) && node.moves <= depth_first_moves;
  const NodeValue progress = shallow ? search_depth_first(node) : expand(node, thresholds);
  if (!shallow && attacks(node) && progress.numbers.phi == 0)
    mate_search_.store_mate(node.position, node.moves, progress.best);
  Entry& entry = table_.insert(node.key());
  entry.numbers = progress.numbers;
  entry.work += budget_.spent() - spent;
  return progress;
}

ProofNumberSearch::NodeValue ProofNumberSearch::search_depth_first(const MateNode& node) {
  const SolverResult mate = mate_search_.mates_within(node.position, node.moves, MateSearch::Sharing::Never);
  if (!mate.known()) return {};
  return {mate.yes() ? success : failure, mate.move()};
}

ProofNumberSearch::NodeValue ProofNumberSearch::expand(const MateNode& node, PhiDelta thresholds) {
  const MoveList moves = legal_moves(node.position);
  if (moves.empty()) return {attacks(node) || node.position.in_check() ? failure : success};
  std::vector<PhiDelta> children;
  children.reserve(moves.size());
  for (const Move move : moves) {
    children.push_back(estimate(child(node, move)));
    if (children.back().delta == 0) return {success, move};
  }
  for (;;) {
    const auto best = std::ranges::min_element(children, {}, &PhiDelta::delta);
    const Move move = moves[best - children.begin()];
    if (best->delta == 0) return {success, move};
    std::uint32_t second = infinity;
    PhiDelta numbers{best->delta, 0};
    for (const PhiDelta& each : children) {
      numbers.delta = std::min(numbers.delta + each.phi, infinity - 1);
      if (&each != &*best) second = std::min(second, each.delta);
    }
    if (numbers.phi >= thresholds.phi || numbers.delta >= thresholds.delta || budget_.exhausted())
      return {numbers};
    // The 1 + epsilon trick, with epsilon = 1/2: it stops the search from switching between two children.
    assert(thresholds.delta > numbers.delta);
    const PhiDelta allowed{thresholds.delta - numbers.delta + best->phi,
                           std::min(thresholds.phi, second + second / 2 + 1)};
    *best = search_node(child(node, move), allowed).numbers;
  }
}

}  // namespace caxton
