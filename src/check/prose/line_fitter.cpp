#include "check/prose/line_fitter.hpp"

#include <limits>

#include "chess/movegen.hpp"
#include "notation/read/narrowing.hpp"

namespace caxton {
namespace {

bool is_wild(const Mention& mention) { return mention.move.shape == ProseMove::Form::Wild; }

/// `Nd5` for Nxd5. `g1f3` never has a sign for a capture.
bool hides_capture(const Candidate& candidate, const Position& position) {
  const MovePattern& pattern = candidate.spelling->pattern;
  return pattern.kind == MovePattern::Kind::Ordinary && pattern.capture == Capture::Unsaid &&
         !pattern.descriptive && position.victim(candidate.move);
}

}  // namespace

void LineFitter::start(std::span<const Mention> line) {
  constexpr std::size_t positions_for_a_move = 48;
  line_ = line;
  failure_.reset();
  gave_up_ = false;
  budget_ += positions_for_a_move * line.size();
}

bool LineFitter::spend(std::size_t positions) {
  gave_up_ |= positions > budget_;
  if (!gave_up_) budget_ -= positions;
  return !gave_up_;
}

std::vector<NodeId> LineFitter::after_any_move(NodeId from) {
  std::vector<NodeId> nodes;
  const MoveList moves = legal_moves(tree_[from].scene.position);
  if (!spend(moves.size())) return nodes;
  for (const Move move : moves) nodes.push_back(tree_.child(from, move));
  return nodes;
}

void LineFitter::extend(const Step& step, std::size_t index, const Mention& mention, Move only,
                        bool loose_captures, Steps& next) {
  const PositionTree::Node& node = tree_[step.after.node];
  const Position& position = node.scene.position;
  const bool offers_other = mention.context.is({Link::Instead, Link::Or}) || mention.context.conditional;
  for (const Candidate& candidate : candidates_of(mention.move.spellings, node.scene)) {
    if (candidate.truth != MarkTruth::True || candidate.fit == Fit::NothingTaken ||
        (!only.is_null() && candidate.move != only) ||
        (!loose_captures && hides_capture(candidate, position)))
      continue;
    const NodeId after = tree_.child(step.after.node, candidate.move);
    // Of two readings in one position, a move of the score is meant. A missing sign of check shows nothing.
    const int doubts = is_wild(mention) || tree_[after].written || offers_other ? 0 : 1;
    next.push_back({{after, step.after.shift}, index, step.start, step.doubts + doubts});
  }
}

Readings LineFitter::fit(std::span<const LineStart> starts, bool loose_captures) {
  std::vector<Steps> steps(1);
  for (const LineStart& start : starts) steps[0].push_back({start.from, 0, steps[0].size()});
  bool after_wild_card = false;
  for (std::size_t played = 0; played < line_.size() && !steps.back().empty(); ++played) {
    Steps next;
    std::vector<bool> refuted(after_wild_card ? starts.size() : 0);
    for (std::size_t index = 0; index < steps.back().size(); ++index) {
      const Step& step = steps.back()[index];
      const std::size_t known = next.size();
      extend(step, index, line_[played], played == 0 ? starts[step.start].only : Move{}, loose_captures,
             next);
      if (next.size() > known) continue;
      if (!failure_ || played > failure_->played) failure_ = {played, step.after.node};
      if (after_wild_card) refuted[step.start] = true;
    }
    // What follows a wild card must hold for each of its moves.
    if (after_wild_card) std::erase_if(next, [&](const Step& step) { return refuted[step.start]; });
    after_wild_card |= is_wild(line_[played]);
    if (!spend(next.size())) return {};
    steps.push_back(std::move(next));
  }
  return steps.back().empty() ? Readings() : trace_back(steps, starts.size());
}

Readings LineFitter::trace_back(const std::vector<Steps>& steps, std::size_t starts) const {
  std::vector<int> fewest(starts, std::numeric_limits<int>::max());
  for (const Step& step : steps.back()) fewest[step.start] = std::min(fewest[step.start], step.doubts);
  std::vector<std::size_t> kept;
  for (std::size_t index = 0; index < steps.back().size(); ++index) {
    if (steps.back()[index].doubts == fewest[steps.back()[index].start]) kept.push_back(index);
  }
  Readings readings(line_.size());
  for (std::size_t played = line_.size(); played > 0; --played) {
    for (std::size_t& index : kept) {
      readings[played - 1].push_back(steps[played][index].after);
      index = steps[played][index].before;
    }
    kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
  }
  return readings;
}

}  // namespace caxton
