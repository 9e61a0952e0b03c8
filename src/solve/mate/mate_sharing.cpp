// How a mate search shares one hard problem among threads.
#include <deque>

#include "base/parallel.hpp"
#include "solve/mate/mate_search.hpp"

namespace caxton {

std::vector<Answer> MateSearch::which_mate(const Position& position, const MoveList& attacks, int moves) {
  std::vector<Answer> answers;
  while (answers.size() < attacks.size()) {
    const std::span<const Move> left(attacks.begin() + answers.size(), attacks.end());
    if (is_hard()) {
      const std::vector<Answer> more =
          try_side_by_side(position, left.first(std::min(left.size(), side_by_side)), moves);
      answers.insert(answers.end(), more.begin(), more.end());
    } else {
      answers.push_back(is_mated_within(position.after(left.front()), moves - 1).answer);
    }
  }
  return answers;
}

std::vector<Answer> MateSearch::try_side_by_side(const Position& position, std::span<const Move> attacks,
                                                 int moves) {
  // A branch that runs out of its share may yet be settled with what the others have left.
  std::vector<Budget> shares(attacks.size(), Budget(budget_.left() / attacks.size()));
  std::deque<MateSearch> branches;
  for (Budget& share : shares) {
    MateSearch& branch = branches.emplace_back(share);
    branch.parent_ = this;
    branch.refutations_ = refutations_;
  }
  std::vector<Answer> answers(attacks.size());
  parallel_for(attacks.size(), threads_, [&](std::size_t index, unsigned) {
    answers[index] = branches[index].is_mated_within(position.after(attacks[index]), moves - 1).answer;
  });
  for (const MateSearch& branch : branches) take_over(branch);
  for (std::size_t index = 0; index < attacks.size(); ++index) {
    if (answers[index] == Answer::Unknown)
      answers[index] = is_mated_within(position.after(attacks[index]), moves - 1).answer;
  }
  return answers;
}

void MateSearch::take_over(const MateSearch& branch) {
  budget_.spend(branch.budget_.spent());
  refutations_ = branch.refutations_;
  branch.table_.for_each([&](const Entry& learnt) { table_.claim(learnt.key).merge(learnt); });
}

}  // namespace caxton
