#include "check/goals/exercise.hpp"

#include "chess/movegen.hpp"
#include "solve/mate_search.hpp"

namespace caxton {

bool is_try(const Line& variation) {
  if (variation.implied || variation.plies.empty()) return false;
  const std::string remark = lower_case(variation.opening_remark);
  const std::string& assessment = variation.plies.front().assessment;
  return assessment.starts_with('?') || std::ranges::count(split_words(remark, ",.:"), "not") > 0;
}

int printed_mate_length(const Exercise& exercise) {
  Position end = exercise.start;
  for (const Ply& ply : exercise.solution.plies) end = end.after(ply.move);
  const auto plies = static_cast<int>(exercise.solution.plies.size());
  return plies % 2 == 1 && is_checkmate(end) ? std::min((plies + 1) / 2, longest_mate) : 0;
}

}  // namespace caxton
