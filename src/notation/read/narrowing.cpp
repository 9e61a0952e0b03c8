#include "notation/read/narrowing.hpp"

#include <algorithm>
#include <limits>

#include "chess/movegen.hpp"

namespace caxton {
namespace {

constexpr std::size_t most_branches = 512;

/// One way to play the line so far.
struct Branch {
  TrackedPosition tracked;
  std::size_t root = 0;  ///< The candidate that it started with.
  std::size_t text_end = 0;
  int warnings = 0;
};

Branch extended(const Branch& branch, const Candidate& candidate) {
  const int warnings =
      static_cast<int>(candidate.fit != Fit::Exact) + static_cast<int>(candidate.truth != MarkTruth::True);
  return {branch.tracked.after(candidate.move), branch.root, candidate.spelling->where.end,
          branch.warnings + warnings};
}

/// Two ways from one candidate to the same position count once.
void add_branch(std::vector<Branch>& branches, const Branch& branch) {
  for (auto other = branches.rbegin(); other != branches.rend() && other->root == branch.root; ++other) {
    if (other->text_end == branch.text_end &&
        other->tracked.position.board() == branch.tracked.position.board() &&
        other->tracked.origins == branch.tracked.origins) {
      other->warnings = std::min(other->warnings, branch.warnings);
      return;
    }
  }
  branches.push_back(branch);
}

void keep_best_roots(std::vector<Candidate>& candidates, const std::vector<Branch>& branches) {
  int fewest = std::numeric_limits<int>::max();
  for (const Branch& branch : branches) fewest = std::min(fewest, branch.warnings);
  std::vector<Candidate> kept;
  for (std::size_t root = 0; root < candidates.size(); ++root) {
    const auto best = [&](const Branch& branch) { return branch.root == root && branch.warnings == fewest; };
    const auto same = [&](const Candidate& other) { return other.move == candidates[root].move; };
    if (std::any_of(branches.begin(), branches.end(), best) && std::none_of(kept.begin(), kept.end(), same))
      kept.push_back(candidates[root]);
  }
  candidates = std::move(kept);
}

}  // namespace

std::vector<Candidate> candidates_of(const Spellings& spellings, const TrackedPosition& tracked,
                                     std::size_t previous_end) {
  std::vector<Candidate> found;
  const MoveList legal = legal_moves(tracked.position);
  for (const Spelling& spelling : spellings) {
    if (spelling.after != 0 && previous_end != 0 && spelling.after != previous_end) continue;
    if (spelling.second_choice && !found.empty()) continue;
    const Matches matched = matches(spelling.pattern, tracked, legal);
    // "Kt. checks" says nothing else about the move, so its mark must be true.
    const bool mark_is_all = spelling.pattern.kind == MovePattern::Kind::Ordinary &&
                             !spelling.pattern.promotion && spelling.pattern.target == Bitboard::all() &&
                             !spelling.pattern.victim.role;
    if (mark_is_all && matched.truth != MarkTruth::True) continue;
    for (const Move move : matched.moves) found.push_back({move, &spelling, matched.fit, matched.truth});
  }
  return found;
}

LookAhead::Status LookAhead::narrow(std::vector<Candidate>& candidates, const TrackedPosition& tracked,
                                    std::span<const ParsedMove> rest) {
  std::vector<Branch> branches;
  branches.reserve(candidates.size());
  for (std::size_t root = 0; root < candidates.size(); ++root)
    branches.push_back(extended({tracked, root}, candidates[root]));

  Status outcome = Status::Played;
  std::vector<Branch> next;
  for (const ParsedMove& move : rest) {
    if (branches.front().root == branches.back().root) break;
    if (branches.size() > std::min(most_branches, positions_left_)) {
      outcome = Status::GaveUp;
      for (Branch& branch : branches) branch.warnings = 0;
      break;
    }
    positions_left_ -= branches.size();
    next.clear();
    for (const Branch& branch : branches) {
      for (const Candidate& candidate : candidates_of(move.spellings, branch.tracked, branch.text_end))
        add_branch(next, extended(branch, candidate));
    }
    if (next.empty()) {
      outcome = Status::FailsLater;
      break;
    }
    branches.swap(next);
  }
  keep_best_roots(candidates, branches);
  return outcome;
}

}  // namespace caxton
