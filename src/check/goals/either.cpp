// `A or B`: each defence allows one of them.
#include "check/goals/goals.hpp"
#include "check/goals/wording.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

class EitherJudge : public Judge {
 public:
  EitherJudge(std::vector<JudgePointer> judges, Inquiry& inquiry)
      : judges_(std::move(judges)), inquiry_(inquiry) {}

  [[nodiscard]] std::string aim() const override {
    std::vector<std::string> aims;
    aims.reserve(judges_.size());
    for (const JudgePointer& judge : judges_) aims.push_back(judge->aim());
    return join(aims, " or ");
  }

  Opinion keeps(const Trail& trail) override {
    Opinion whole = first_yes(&Judge::keeps, trail);
    if (whole.yes() || !has_legal_move(trail.now)) return whole;
    Opinion all = proved(Method::Rules);
    for (const Move reply : captures_first(trail.now)) {
      const Trail next = trail.after(reply);
      Opinion opinion = first_yes(&Judge::find, next);
      if (!opinion.yes() && !next.ahead.empty()) {
        if (Opinion authors = keeps(next.after(next.ahead.front())); !authors.no())
          opinion = std::move(authors);
      }
      if (!opinion.yes()) {
        opinion.reason = "neither is forced after " + numbered(trail.now, reply, inquiry_.style);
        return opinion;
      }
      all.method = std::max(all.method, opinion.method);
      all.exact = all.exact && opinion.exact;
    }
    return all;
  }

  /// Only a move that reaches one goal against every defence is found, so there is never a No.
  Opinion find(const Trail& trail) override {
    Opinion opinion = first_yes(&Judge::find, trail);
    if (!opinion.no()) return opinion;
    return unsettled(opinion.method, "no move forces one of them by itself", "write the solution out");
  }

  Rivals rivals(const Trail& root, Move key) override {
    Rivals found;
    for (const JudgePointer& judge : judges_) {
      const Rivals more = judge->rivals(root, key);
      found.moves.insert(found.moves.end(), more.moves.begin(), more.moves.end());
      found.complete = found.complete && more.complete;
    }
    return found;
  }

 private:
  /// Else an Unknown, if there is one.
  Opinion first_yes(Opinion (Judge::*ask)(const Trail&), const Trail& trail) {
    Opinion kept{Answer::No};
    for (const JudgePointer& judge : judges_) {
      Opinion opinion = (*judge.*ask)(trail);
      if (opinion.yes()) return opinion;
      if (kept.no()) kept = std::move(opinion);
    }
    return kept;
  }

  std::vector<JudgePointer> judges_;
  Inquiry& inquiry_;
};

}  // namespace

JudgePointer either_judge(std::vector<JudgePointer> judges, Inquiry& inquiry) {
  return std::make_unique<EitherJudge>(std::move(judges), inquiry);
}

}  // namespace caxton
