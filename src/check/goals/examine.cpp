#include "check/goals/examine.hpp"

#include <fmt/format.h>

#include "check/goals/wording.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

class Examiner {
 public:
  Examiner(const Exercise& exercise, Judge& judge, Colour solver, Inquiry& inquiry)
      : exercise_(exercise), judge_(judge), inquiry_(inquiry), solver_(solver), root_(exercise.start) {
    outcome_.goal = exercise.goal;
  }

  Outcome run() && {
    main_ = moves_of(exercise_.solution);
    root_.ahead = main_;
    const bool solver_starts = root_.now.turn() == solver_;
    if (!solver_starts) weigh(judge_.keeps(root_), root_, {});
    if (unrefuted()) walk(exercise_.solution, root_, 0, Branch::Main);
    if (solver_starts && !exercise_.choices.empty()) {
      judge_choices();
    } else if (solver_starts && main_.empty()) {
      find_solution();
    }
    judge_.check_premise(root_, outcome_);
    if (outcome_.verdict < Verdict::Supported) return std::move(outcome_);
    if (!outcome_.keys.empty() && exercise_.choices.empty()) seek_rivals();
    complete();
    return std::move(outcome_);
  }

 private:
  enum class Branch : std::uint8_t { Main, Variation };

  [[nodiscard]] bool unrefuted() const { return outcome_.verdict != Verdict::Failed; }

  void note(const Opinion& opinion) {
    outcome_.method = std::max(outcome_.method, opinion.method);
    if (!opinion.exact) outcome_.limit_to(Verdict::Supported);
  }

  void add_key(Move move) {
    if (std::ranges::count(outcome_.keys, move) == 0) outcome_.keys.push_back(move);
  }

  /// Records what the judge says of the trail's last move, or of the start.
  void weigh(const Opinion& opinion, const Trail& trail, Locus locus, std::string help = {}) {
    if (unrefuted()) note(opinion);
    if (opinion.yes()) {
      if (trail.moves.size() == 1 && trail.before.turn() == solver_) add_key(trail.moves.front());
      return;
    }
    const bool at_start = trail.moves.empty();
    const std::string subject = at_start ? name_of(solver_) : last_move_in_context(trail, exercise_.style);
    const std::string reason = opinion.reason.empty() ? "" : ": " + opinion.reason;
    if (opinion.no()) {
      if (unrefuted()) outcome_.method = opinion.method;
      if (help.empty()) help = opinion.help.empty() ? better_move(trail) : opinion.help;
      outcome_.object(
          {Severity::Error, Code::GoalNotMet, locus,
           fmt::format("{} {} {}{}", subject, at_start ? "cannot" : "does not", judge_.aim(), reason),
           std::move(help)});
    } else if (outcome_.verdict > Verdict::Unverified) {
      outcome_.object({Severity::Warning, Code::Unverified, locus,
                       fmt::format("could not show that {} {} {}{}", subject, at_start ? "can" : "will",
                                   judge_.aim(), reason),
                       opinion.help});
    }
  }

  std::string better_move(const Trail& trail) {
    if (trail.moves.empty()) return "check the position and the goal";
    inquiry_.in_haste = true;
    const Opinion found = judge_.find(trail.back());
    inquiry_.in_haste = false;
    if (found.yes() && !found.line.empty() && found.line.front() != trail.moves.back())
      return numbered(trail.before, found.line.front(), exercise_.style) + " does";
    if (!found.no()) return "check the position, the goal and this move";
    return fmt::format("no other move {}: check the position and the goal",
                       found.exact ? "does either" : "was found that does");
  }

  /// `index` is the locus of the line's first move. A line is left at its first false move.
  void walk(const Line& line, Trail trail, std::size_t index, Branch branch) {
    const std::vector<Move> moves = moves_of(line);
    trail.ahead = moves;
    for (const Ply& ply : line.plies) {
      const bool solvers = trail.now.turn() == solver_;
      Trail next = trail.after(ply.move);
      if (solvers) {
        // A first move is still judged in full, since it may be one of the keys.
        const bool passing = outcome_.verdict > Verdict::Unverified || next.moves.size() == 1;
        const Opinion opinion = passing ? judge_.keeps(next) : judge_.seek_fault(next);
        const bool aside = branch == Branch::Variation && !line.implied && &ply == line.plies.data();
        weigh(opinion, next, {Locus::Part::Move, index},
              aside ? "if the variation is there to show a move that fails, mark the move with \"?\"" : "");
        if (opinion.no()) return;
      }
      ++index;
      for (const Line& alternative : ply.alternatives) {
        if (!(solvers && is_try(alternative)) && outcome_.objections.size() < most_objections)
          walk(alternative, trail, index, Branch::Variation);
        index += count_plies(alternative);
      }
      trail = std::move(next);
    }
  }

  void find_solution() {
    const Opinion found = judge_.find(root_);
    weigh(found, root_, {});
    if (!found.yes() || found.line.empty()) return;
    add_key(found.line.front());
    outcome_.continuation = line_of(found.line);
  }

  void judge_choices() {
    std::vector<std::string> right;
    for (std::size_t index = 0; index < exercise_.choices.size(); ++index) {
      const Move move = exercise_.choices[index];
      const Trail trail = root_.after(move);
      const Opinion opinion = judge_.keeps(trail);
      const Locus locus{Locus::Part::Choice, index};
      if (opinion.no() || opinion.falls_short) {
        note(opinion);
        continue;
      }
      weigh(opinion, trail, locus);
      if (!opinion.yes()) continue;
      right.push_back(numbered(root_.now, move, exercise_.style));
      if (right.size() == 2) {
        outcome_.object({Severity::Error, Code::SecondSolution, locus,
                         "two of the choices are right: " + listed(right, "and"),
                         "exactly one choice must " + judge_.aim()});
      }
    }
    if (right.empty() && outcome_.verdict > Verdict::Unverified) {
      outcome_.object({Severity::Error,
                       Code::GoalNotMet,
                       {Locus::Part::Choice, 0},
                       "none of the choices will " + judge_.aim(),
                       "exactly one choice must be right"});
    }
    if (main_.empty() && right.size() == 1) outcome_.continuation = line_of(outcome_.keys);
  }

  void seek_rivals() {
    const Rivals rivals = judge_.rivals(root_, outcome_.keys.front());
    for (const Move move : rivals.moves) add_key(move);
    if (!rivals.complete) outcome_.limit_to(Verdict::Supported);
    if (outcome_.keys.size() == 1 || exercise_.unique == false) return;
    const auto others = std::span(outcome_.keys).subspan(1);
    outcome_.object({exercise_.unique ? Severity::Error : Severity::Warning,
                     Code::SecondSolution,
                     {main_.empty() ? Locus::Part::Goal : Locus::Part::Move, 0},
                     fmt::format("{} {} to {}", some_moves(root_.now, others, exercise_.style),
                                 others.size() == 1 ? "is another way" : "are other ways", judge_.aim()),
                     "change the position, or write `unique: false` to accept and list every solution"});
  }

  void complete() {
    Trail end = root_.end();
    for (const Ply& ply : outcome_.continuation.plies) end = end.after(ply.move);
    for (Ply& ply : judge_.continuation(end).plies) outcome_.continuation.plies.push_back(std::move(ply));
  }

  static constexpr std::size_t most_objections = 20;

  const Exercise& exercise_;
  Judge& judge_;
  Inquiry& inquiry_;
  Colour solver_;
  Trail root_;
  std::vector<Move> main_;
  Outcome outcome_;
};

}  // namespace

std::size_t count_plies(const Line& line) {
  std::size_t count = line.plies.size();
  for (const Ply& ply : line.plies) {
    for (const Line& alternative : ply.alternatives) count += count_plies(alternative);
  }
  return count;
}

Outcome examine(const Exercise& exercise, Judge& judge, Colour solver, Inquiry& inquiry) {
  return Examiner(exercise, judge, solver, inquiry).run();
}

}  // namespace caxton
