/// What is asked about a position, and the author's answer. Nothing in it has been checked.
#pragma once

#include "document/goal.hpp"
#include "document/marks/mark.hpp"
#include "document/parsed.hpp"

namespace caxton {

using WrittenGoal = Parsed<Goal, parse_goal>;
using WrittenMark = Parsed<Mark, parse_mark>;

/// A text that is empty was not given.
struct Question {
  WrittenGoal goal;
  SourceText solution;
  std::optional<bool> unique;
  SourceText trusted;  ///< Why the author answers for the claim.
  std::optional<bool> explain;
  std::vector<SourceText> choices;
  std::vector<SourceText> themes;

  SourceText hint;
  SourceText answer;
  std::vector<WrittenMark> answer_marks;

  std::optional<int> points;
  std::optional<int> lines;  ///< To write the answer on.
};

}  // namespace caxton
