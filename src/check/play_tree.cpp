#include "check/play_tree.hpp"

#include "check/goals/judge.hpp"
#include "solve/mate/mate_search.hpp"

namespace caxton {
namespace {

/// Past this many, a right move that leaves the author's lines solves the exercise at once. It bounds the
/// page's size.
constexpr std::size_t most_play_nodes = 32;
constexpr std::uint64_t nodes_for_each_position = 1'500'000;

/// The rest of a written line.
using WrittenLine = std::span<const Ply>;

/// Each move that the lines offer here starts a line of the result, the main line's first.
std::vector<WrittenLine> branches_of(std::span<const WrittenLine> lines) {
  std::vector<WrittenLine> branches;
  for (const WrittenLine line : lines) {
    if (line.empty()) continue;
    branches.push_back(line);
    for (const Line& other : line.front().alternatives) {
      const WrittenLine plies = other.plies;
      if (!is_try(other)) std::ranges::copy(branches_of({&plies, 1}), std::back_inserter(branches));
    }
  }
  return branches;
}

std::vector<WrittenLine> branches_after(std::span<const WrittenLine> branches, Move move) {
  std::vector<WrittenLine> rests;
  for (const WrittenLine branch : branches) {
    if (branch.front().move == move) rests.push_back(branch.subspan(1));
  }
  return branches_of(rests);
}

bool is_met_by_mate(const Claim& claim) {
  return claim.traits().has_result() && claim.traits().aim != GoalAim::Draw;
}

class PlayTreeBuilder {
 public:
  PlayTreeBuilder(const CheckedQuestion& question, const Goal& goal)
      : keys_(question.keys),
        plays_both_sides_(traits_of(question.goal).player == GoalPlayer::Both),
        mate_solves_(std::ranges::any_of(goal.claims, is_met_by_mate)),
        mate_length_(goal.claims.size() == 1 && goal.kind() == GoalKind::Mate ? goal.claims.front().count
                                                                              : 0) {}

  std::vector<PlayNode> build(const Score& solution) && {
    const WrittenLine main = solution.main.plies;
    node_for(solution.start, branches_of({&main, 1}), mate_length_);
    for (std::size_t index = 0; index < nodes_.size(); ++index) expand(index);
    return std::move(nodes_);
  }

 private:
  struct NodeState {
    std::vector<WrittenLine> branches;
    int moves_to_mate = 0;  ///< 0 if the goal sets no limit.
    std::vector<Move> right_moves;
  };

  std::vector<Move> right_moves(const Position& position, const NodeState& state) {
    std::vector<Move> right = nodes_.empty() ? keys_ : std::vector<Move>();
    for (const WrittenLine branch : state.branches) right.push_back(branch.front().move);
    const MoveList legal = legal_moves(position);
    if (mate_solves_) {
      budget_.renew(nodes_for_each_position);
      // The checker has found the keys already.
      const int length = nodes_.empty() ? 1 : std::clamp(state.moves_to_mate, 1, longest_mate);
      const std::vector<Answer> mates = search_.which_mate(position, legal, length);
      for (std::size_t index = 0; index < mates.size(); ++index) {
        if (mates[index] == Answer::Yes) right.push_back(legal[index]);
      }
    }
    // In the order of the legal moves, and each once.
    const MoveList each = legal.where([&](Move move) { return std::ranges::count(right, move) > 0; });
    return {each.begin(), each.end()};
  }

  std::optional<std::size_t> node_for(const Position& position, std::vector<WrittenLine> branches,
                                      int moves_to_mate) {
    if (branches.empty()) {
      if (moves_to_mate <= 0) return std::nullopt;
      for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (states_[index].moves_to_mate == moves_to_mate && nodes_[index].position.key() == position.key())
          return index;
      }
      if (nodes_.size() >= most_play_nodes) return std::nullopt;
    }
    NodeState state{std::move(branches), moves_to_mate};
    state.right_moves = right_moves(position, state);
    if (state.right_moves.empty()) return std::nullopt;
    states_.push_back(std::move(state));
    nodes_.push_back({position});
    return nodes_.size() - 1;
  }

  /// The defence that puts the mate off longest, as far as the budget shows.
  Move longest_defence(const Position& position, int moves_to_mate) {
    Move defence = captures_first(position).front();
    budget_.renew(nodes_for_each_position);
    for (int moves = 1; moves < moves_to_mate; ++moves) {
      const SolverResult mated = search_.is_mated_within(position, moves);
      if (!mated.no()) break;
      defence = mated.move();
    }
    return defence;
  }

  PlayNode::Way way_of(const Position& position, Move move, const NodeState& state) {
    const Position after = position.after(move);
    if (!has_legal_move(after)) return {move};
    std::vector<WrittenLine> branches = branches_after(state.branches, move);
    if (plays_both_sides_) return {move, {}, node_for(after, std::move(branches), 0)};
    const int left = std::max(state.moves_to_mate - 1, 0);
    if (branches.empty() && (left == 0 || nodes_.size() >= most_play_nodes)) return {move};
    const Move reply = branches.empty() ? longest_defence(after, left) : branches.front().front().move;
    if (reply.is_null()) return {move};
    return {move, reply, node_for(after.after(reply), branches_after(branches, reply), left)};
  }

  void expand(std::size_t index) {
    // These are copies, since the lists grow.
    const Position position = nodes_[index].position;
    const NodeState state = states_[index];
    for (const Move move : state.right_moves) {
      const PlayNode::Way way = way_of(position, move, state);
      nodes_[index].ways.push_back(way);
    }
  }

  std::vector<Move> keys_;
  bool plays_both_sides_;
  bool mate_solves_;
  int mate_length_;
  Budget budget_{0};
  MateSearch search_{budget_};
  std::vector<PlayNode> nodes_;
  std::vector<NodeState> states_;
};

}  // namespace

std::vector<PlayNode> play_tree(const CheckedQuestion& question) {
  if (!question.solution || question.solution->main.plies.empty()) return {};
  const GoalTraits& traits = traits_of(question.goal);
  if (traits.player == GoalPlayer::Opponent || traits.answer == AnswerShape::Spelling) return {};
  return PlayTreeBuilder(question, question.goal.value_or(Goal{})).build(*question.solution);
}

}  // namespace caxton
