#include "app/solve.hpp"

namespace caxton {

CheckedFile find_solution(const SourceText& fen, const SourceText& goal, const CheckOptions& options) {
  CheckedFile file;
  file.document.items.push_back({.span = fen.span(), .fen = fen, .question{.goal = goal, .unique = false}});
  check_documents({&file, 1}, options, Verdict::Supported);
  return file;
}

std::string guess_goal(const SourceText& fen, const CheckOptions& options) {
  const auto tried = [&](const char* goal, double share) {
    CheckOptions brief = options;
    brief.effort *= share;
    return find_solution(fen, {goal}, brief).checked.items.at(0);
  };
  const CheckedItem mate = tried("mate", 0.1);
  if (mate.verdict >= Verdict::Supported) return "mate";
  if (mate.question.method == Method::EndgameTable)
    return tried("draw", 1).verdict == Verdict::Proved ? "draw" : "lose";
  return tried("win material", 1).verdict >= Verdict::Supported ? "win material" : "best move";
}

}  // namespace caxton
