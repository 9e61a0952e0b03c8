/// What reports say of a checked item. It is a fraction of the item's size, so a long run need keep no more.
#pragma once

#include "check/checked.hpp"

namespace caxton {

struct ItemSummary {
  Verdict verdict = Verdict::Legal;
  Method method = Method::Rules;
  Colour solver = Colour::White;
  std::optional<bool> yes;
  int depth = 0;
  std::uint64_t nodes = 0;
  std::string engine;
  std::optional<Setup> diagram;
  std::optional<Goal> goal;
  std::vector<Move> given;
  std::vector<Move> solution;  ///< Its main line.
  std::vector<Move> keys;
};

[[nodiscard]] inline ItemSummary summary_of(const CheckedItem& item) {
  const auto main_line = [](const std::optional<Score>& score) {
    return score ? moves_of(score->main) : std::vector<Move>{};
  };
  const CheckedQuestion& question = item.question;
  return {item.verdict,
          question.method,
          question.solver,
          question.yes,
          question.effort.depth,
          question.effort.nodes,
          question.effort.engine,
          item.diagram,
          question.goal,
          main_line(item.given),
          main_line(question.solution),
          question.keys};
}

}  // namespace caxton
