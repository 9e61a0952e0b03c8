// `A or B`: each defence allows one of them.
#include "check/goals/goals.hpp"
#include "check/goals/judge.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

class EitherJudge : public Judge {
 public:
  EitherJudge(std::vector<JudgePointer> judges, SolveContext& context)
      : judges_(std::move(judges)), context_(context) {}

  [[nodiscard]] std::string task() const override {
    std::vector<std::string> aims;
    aims.reserve(judges_.size());
    for (const JudgePointer& judge : judges_) aims.push_back(judge->task());
    return join(aims, " or ");
  }

  SolverResult holds(const LineCursor& cursor) override {
    SolverResult whole = first_yes(&Judge::holds, cursor);
    if (whole.yes() || !has_legal_move(cursor.now)) return whole;
    SolverResult all = proved(Method::Rules);
    for (const Move reply : captures_first(cursor.now)) {
      const LineCursor next = cursor.after(reply);
      SolverResult result = first_yes(&Judge::find, next);
      if (!result.yes() && !next.ahead.empty()) {
        if (SolverResult authors = holds(next.after(next.ahead.front())); !authors.no())
          result = std::move(authors);
      }
      if (!result.yes()) {
        result.reason = "neither is forced after " + numbered(cursor.now, reply, context_.style);
        return result;
      }
      all.method = std::max(all.method, result.method);
      all.exact = all.exact && result.exact;
    }
    return all;
  }

  /// Only a move that reaches one goal against every defence is found, so there is never a No.
  SolverResult find(const LineCursor& cursor) override {
    SolverResult result = first_yes(&Judge::find, cursor);
    if (!result.no()) return result;
    return unknown(result.method, "no move forces one of them by itself", "write the solution out");
  }

  OtherKeys other_keys(const LineCursor& root, Move key) override {
    OtherKeys found;
    for (const JudgePointer& judge : judges_) {
      const OtherKeys more = judge->other_keys(root, key);
      found.moves.insert(found.moves.end(), more.moves.begin(), more.moves.end());
      found.complete = found.complete && more.complete;
    }
    return found;
  }

 private:
  /// The first Yes of the judges; else an Unknown, if there is one; else a No.
  SolverResult first_yes(SolverResult (Judge::*ask)(const LineCursor&), const LineCursor& cursor) {
    SolverResult kept{Answer::No};
    for (const JudgePointer& judge : judges_) {
      SolverResult result = (*judge.*ask)(cursor);
      if (result.yes()) return result;
      if (kept.no()) kept = std::move(result);
    }
    return kept;
  }

  std::vector<JudgePointer> judges_;
  SolveContext& context_;
};

}  // namespace

JudgePointer either_judge(std::vector<JudgePointer> judges, SolveContext& context) {
  return std::make_unique<EitherJudge>(std::move(judges), context);
}

}  // namespace caxton
