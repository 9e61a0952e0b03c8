#include "check/play/play_tree.hpp"

#include "check/goals/prize.hpp"
#include "check/play/move_sorter.hpp"
#include "check/provers/mate_prover.hpp"

namespace caxton {
namespace {

/// Past this many, no play is stored after a mating move that leaves the author's lines. It bounds the page's
/// size.
constexpr std::size_t most_play_nodes = 10;

/// The rest of a written line.
using WrittenLine = std::span<const Ply>;

/// Each move that the lines offer here, tries aside, starts a line of the result, the main line's first.
std::vector<WrittenLine> sound_branches(std::span<const WrittenLine> lines) {
  std::vector<WrittenLine> branches;
  for (const WrittenLine line : lines) {
    if (line.empty()) continue;
    branches.push_back(line);
    for (const Line& other : line.front().alternatives) {
      const WrittenLine plies = other.plies;
      if (!is_try(other)) std::ranges::copy(sound_branches({&plies, 1}), std::back_inserter(branches));
    }
  }
  return branches;
}

std::vector<WrittenLine> branches_after(std::span<const WrittenLine> branches, Move move) {
  std::vector<WrittenLine> rests;
  for (const WrittenLine branch : branches) {
    if (branch.front().move == move) rests.push_back(branch.subspan(1));
  }
  std::vector<WrittenLine> next = sound_branches(rests);
  // What follows a pass is a threat, and no defence.
  std::erase_if(next, [](WrittenLine line) { return line.front().move.is_null(); });
  return next;
}

/// The pupil's moves in it.
std::size_t turns_in(WrittenLine line) { return (line.size() + 1) / 2; }

class PlayTreeBuilder {
 public:
  PlayTreeBuilder(PlayGoal goal, std::span<const Move> keys, SolveContext& context)
      : goal_(std::move(goal)), keys_(keys), context_(context), prover_(context) {}

  std::vector<PlayNode> build(const LineCursor& start, WrittenLine main) && {
    node_for(start, sound_branches({&main, 1}));
    for (std::size_t index = 0; index < nodes_.size(); ++index) expand(index);
    return std::move(nodes_);
  }

 private:
  struct NodeState {
    LineCursor cursor;
    std::vector<WrittenLine> branches;
    Move key{};  ///< The main line's move, or off the written lines one that mates.
  };

  [[nodiscard]] int moves_to_mate(const LineCursor& cursor) const {
    return std::max(goal_.mate_length() - cursor.moves_made(), 0);
  }

  std::optional<std::size_t> node_for(const LineCursor& cursor, std::vector<WrittenLine> branches) {
    Move key = branches.empty() ? Move{} : branches.front().front().move;
    if (branches.empty()) {
      if (moves_to_mate(cursor) == 0) return std::nullopt;
      for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const LineCursor& known = states_[index].cursor;
        if (known.moves.size() == cursor.moves.size() && known.now.key() == cursor.now.key()) return index;
      }
      prover_.allow(search_nodes);
      key = prover_.quickest_mate(cursor.now, moves_to_mate(cursor)).first;
    }
    if (key.is_null()) return std::nullopt;
    states_.push_back({cursor, std::move(branches), key});
    nodes_.push_back({cursor.now});
    return nodes_.size() - 1;
  }

  /// The defence that puts the mate off longest, as far as the budget shows.
  Move longest_defence(const LineCursor& cursor) {
    Move defence = captures_first(cursor.now).front();
    prover_.allow(search_nodes);
    for (int moves = 1; moves < moves_to_mate(cursor); ++moves) {
      const SolverResult mated = prover_.is_mated_within(cursor.now, moves);
      if (!mated.no()) break;
      defence = mated.move();
    }
    return defence;
  }

  /// Whether the move's line goes on as far as the key's, and so has the point on the board when it ends. A
  /// key of an exercise that has only one move is its whole answer too.
  [[nodiscard]] bool is_written_out(Move move, const NodeState& state, bool is_first_turn) const {
    if (state.branches.empty()) return false;
    const std::size_t needed = turns_in(state.branches.front());
    if (is_first_turn && needed == 1 && std::ranges::count(keys_, move) > 0) return true;
    return std::ranges::any_of(state.branches, [&](WrittenLine line) {
      return line.front().move == move &&
             (turns_in(line) >= needed || !has_legal_move(end_of(state.cursor.now, line)));
    });
  }

  static Position end_of(Position position, WrittenLine line) {
    for (const Ply& ply : line) position = position.after(ply.move);
    return position;
  }

  /// Nothing if no play is stored after the move.
  std::optional<PlayNode::Way> way_of(const SortedMove& sorted, const NodeState& state, bool is_first_turn) {
    const Move move = sorted.move;
    const LineCursor after = state.cursor.after(move);
    if (!has_legal_move(after.now)) return PlayNode::Way{move};
    const bool is_key = move == state.key;
    const bool is_written =
        is_written_out(move, state, is_first_turn) && (is_key || moves_to_mate(after) == 0);
    const bool goes_to_mate = sorted.mates_in_time && moves_to_mate(after) > 0;
    std::vector<WrittenLine> branches = branches_after(state.branches, move);
    const bool has_room = is_key || !branches.empty() || nodes_.size() < most_play_nodes;
    if (!is_written && !(goes_to_mate && has_room)) return std::nullopt;
    if (goal_.player == GoalPlayer::Both)
      return PlayNode::Way{move, {}, node_for(after, std::move(branches))};
    if (branches.empty() && !goes_to_mate) return PlayNode::Way{move};
    const Move reply = branches.empty() ? longest_defence(after) : branches.front().front().move;

    const auto next = node_for(after.after(reply), branches_after(branches, reply));
    return next || is_key || !goes_to_mate ? std::optional(PlayNode::Way{move, reply, next}) : std::nullopt;
  }

  /// A move that the author marks as a mistake is one, unless the search has settled it.
  static void add_authors_tries(const NodeState& state, std::vector<SortedMove>& moves) {
    for (const WrittenLine line : state.branches) {
      for (const Line& other : line.front().alternatives) {
        if (other.plies.empty() || !is_marked_as_failing(other)) continue;
        const auto tried = std::ranges::find(moves, other.plies.front().move, &SortedMove::move);
        if (tried != moves.end() && tried->meets == Answer::Unknown)
          *tried = {{tried->move, other.plies.size() > 1 ? other.plies[1].move : Move{}}, Answer::No};
      }
    }
  }

  void expand(std::size_t index) {
    // This is a copy, since the list grows.
    const NodeState state = states_[index];
    std::vector sound{state.key};
    for (const WrittenLine branch : state.branches) sound.push_back(branch.front().move);
    if (index == 0) sound.insert(sound.end(), keys_.begin(), keys_.end());
    std::vector<SortedMove> moves = sort_moves(goal_, state.cursor, sound, context_);
    add_authors_tries(state, moves);
    std::stable_partition(moves.begin(), moves.end(),
                          [&](const SortedMove& each) { return each.move == state.key; });
    for (const SortedMove& each : moves) {
      if (each.meets == Answer::No) nodes_[index].misses.push_back(each);
      if (each.meets != Answer::Yes) continue;
      const std::optional<PlayNode::Way> way = way_of(each, state, index == 0);
      way ? nodes_[index].ways.push_back(*way) : nodes_[index].also.push_back(each.move);
    }
  }

  static constexpr std::uint64_t search_nodes = 1'500'000;

  PlayGoal goal_;
  std::span<const Move> keys_;
  SolveContext& context_;
  MateProver prover_;
  std::vector<PlayNode> nodes_;
  std::vector<NodeState> states_;
};

}  // namespace

std::vector<PlayNode> play_tree(const CheckedItem& item, bool goal_is_stated, SolveContext& context) {
  const CheckedQuestion& question = item.question;
  const GoalTraits& traits = traits_of(question.goal);
  if (!question.solution || (traits.answer != AnswerShape::Line && traits.answer != AnswerShape::None))
    return {};
  const bool is_lost = traits.player == GoalPlayer::Opponent;
  WrittenLine main = question.solution->main.plies;
  if (main.size() < (is_lost ? 2 : 1) || main[0].move.is_null() || (is_lost && main[1].move.is_null()))
    return {};
  LineCursor start(question.solution->start);
  PlayGoal goal{
      {.start = start.now}, traits.player, is_lost ? ~start.now.turn() : start.now.turn(), goal_is_stated};
  if (question.verdict >= Verdict::Trusted && claims_something(question.goal))
    goal.exercise.goal = question.goal.value_or(Goal{});
  if (item.given && traits.player == GoalPlayer::Mover)
    goal.exercise.before_exchange = position_before_exchange(*item.given);
  if (is_lost) start = start.after(main.front().move);
  context.keeps_hash = true;
  context.starts_in_table = !start.now.is_teaching() && context.tablebase().covers(start.start);
  return PlayTreeBuilder(std::move(goal), is_lost ? std::span<const Move>() : question.keys, context)
      .build(start, main.subspan(is_lost ? 1 : 0));
}

}  // namespace caxton
