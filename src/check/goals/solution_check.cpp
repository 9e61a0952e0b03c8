#include "check/goals/solution_check.hpp"

#include <fmt/format.h>

#include <utility>

#include "check/goals/judge.hpp"
#include "check/provers/ending_ideas.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

class SolutionChecker {
 public:
  SolutionChecker(const Exercise& exercise, Judge& judge, GoalPlayer player, SolveContext& context)
      : exercise_(exercise),
        judge_(judge),
        context_(context),
        solver_(player == GoalPlayer::Opponent ? ~exercise.start.turn() : exercise.start.turn()),
        cooperative_(player == GoalPlayer::Both),
        root_(exercise.start) {
    judgement_.goal = exercise.goal;
    judgement_.trusted = exercise.trusted;
  }

  Judgement run() && {
    main_ = moves_of(exercise_.solution);
    root_.ahead = main_;
    const bool solver_starts = root_.now.turn() == solver_;
    if (!solver_starts) record_result(judge_.holds(root_), root_, {});
    if (unrefuted()) walk(exercise_.solution, root_, 0, Branch::Main);
    if (solver_starts && !exercise_.choices.empty()) {
      judge_choices();
    } else if (solver_starts && main_.empty()) {
      find_solution();
    }
    judge_.check_start(root_, judgement_);
    if (judgement_.verdict < Verdict::Supported) return std::move(judgement_);
    if (!judgement_.keys.empty() && exercise_.choices.empty() && !cooperative_) find_other_keys();
    complete();
    return std::move(judgement_);
  }

 private:
  enum class Branch : std::uint8_t { Main, Variation };

  [[nodiscard]] bool unrefuted() const { return judgement_.verdict != Verdict::Failed; }

  void note(const SolverResult& result) {
    judgement_.method = std::max(judgement_.method, result.method);
    if (!result.exact) judgement_.limit_to(Verdict::Supported);
  }

  [[nodiscard]] bool stands(const SolverResult& result) const {
    return result.yes() || (exercise_.trusted && !(result.no() && result.exact));
  }

  void add_key(Move move) {
    if (std::ranges::count(judgement_.keys, move) == 0) judgement_.keys.push_back(move);
  }

  /// Records what the judge says of the cursor's last move, or of the start.
  void record_result(const SolverResult& result, const LineCursor& cursor, FaultPlace place,
                     std::string help = {}) {
    if (unrefuted()) note(result);
    if (stands(result) && cursor.moves.size() == 1 && cursor.before.turn() == solver_)
      add_key(cursor.moves.front());
    if (result.yes()) return;
    const bool at_start = cursor.moves.empty();
    const std::string subject = at_start ? name_of(solver_) : last_move_in_context(cursor, exercise_.style);
    const std::string reason = result.reason.empty() ? "" : ": " + result.reason;
    if (result.no()) {
      if (unrefuted()) judgement_.method = result.method;
      if (help.empty()) help = result.help.empty() ? better_move(cursor) : result.help;
      judgement_.add_fault(
          {Severity::Error, Code::GoalNotMet, place,
           fmt::format("{} {} {}{}", subject, at_start ? "cannot" : "does not", judge_.task(), reason),
           std::move(help), result.exact});
    } else if (judgement_.verdict > Verdict::Unverified) {
      judgement_.add_fault({Severity::Warning, Code::Unverified, place,
                            fmt::format("could not show that {} {} {}{}", subject, at_start ? "can" : "will",
                                        judge_.task(), reason),
                            result.help});
    }
  }

  std::string better_move(const LineCursor& cursor) {
    if (cursor.moves.empty()) return "check the position and the goal";
    context_.reduced_budgets = true;
    const SolverResult found = judge_.find(cursor.back());
    context_.reduced_budgets = false;
    if (found.yes() && !found.line.empty() && found.line.front() != cursor.moves.back())
      return numbered(cursor.before, found.line.front(), exercise_.style) + " does";
    if (const std::string lesser = cursor.moves.size() == 1 ? judge_.lesser_goal(cursor) : "";
        !lesser.empty())
      return fmt::format("it meets the goal {}", in_quotes(lesser));
    if (!found.no()) return "check the position, the goal and this move";
    return fmt::format("no other move {}: check the position and the goal",
                       found.exact ? "does either" : "was found that does");
  }

  /// `index` is the place of the line's first move. A line is left at its first false move.
  void walk(const Line& line, LineCursor cursor, std::size_t index, Branch branch) {
    const std::vector<Move> moves = moves_of(line);
    cursor.ahead = moves;
    for (const Ply& ply : line.plies) {
      const bool solvers = cooperative_ || cursor.now.turn() == solver_;
      LineCursor next = cursor.after(ply.move);
      if (solvers) {
        // A first move is still judged in full, since it may be one of the keys.
        const bool passing = judgement_.verdict > Verdict::Trusted || next.moves.size() == 1;
        const SolverResult result = passing ? judge_.holds(next) : judge_.refute(next);
        const bool aside = branch == Branch::Variation && !line.implied && &ply == line.plies.data();
        record_result(
            result, next, {FaultPlace::Part::Move, index},
            aside ? "if the variation is there to show a move that fails, mark the move with \"?\"" : "");
        if (result.no() && !stands(result)) return;
        check_zugzwang(ply, next, index);
      }
      ++index;
      for (const Line& alternative : ply.alternatives) {
        if (judgement_.faults.size() >= most_faults) return;
        if (solvers && alternative.plies.front().move.is_null()) {
          if (!cursor.moves.empty() || !is_short_set_play(alternative, cursor.now))
            walk_rest(alternative, 1, cursor.after(Move{}), index + 1);
        } else if (solvers && is_try(alternative)) {
          check_try(alternative, cursor, index);
          check_play_after_try(alternative, cursor, index);
        } else {
          walk(alternative, cursor, index, Branch::Variation);
        }
        index += count_plies(alternative);
      }
      cursor = std::move(next);
    }
  }

  /// The line from one of its plies on, such as set play after its pass.
  void walk_rest(const Line& line, std::size_t first, const LineCursor& cursor, std::size_t index) {
    walk({.plies = {line.plies.begin() + static_cast<std::ptrdiff_t>(first), line.plies.end()}}, cursor,
         index, Branch::Main);
  }

  /// A problem's judge is exact.
  [[nodiscard]] bool is_problem() const { return !cooperative_ && exercise_.goal.is_problem(); }

  void check_zugzwang(const Ply& ply, const LineCursor& cursor, std::size_t index) {
    if (!is_problem() || !is_called_zugzwang(ply) || cursor.now.in_check()) return;
    const LineCursor passed = cursor.after(Move{});
    const SolverResult threat = judge_.find(passed);
    if (!threat.yes() || threat.line.empty()) return;
    judgement_.add_fault({Severity::Warning,
                          Code::WrongMark,
                          {FaultPlace::Part::Move, index},
                          fmt::format("{} is called a zugzwang, but threatens {}",
                                      last_move_in_context(cursor, exercise_.style),
                                      numbered(passed.now, threat.line.front(), exercise_.style)),
                          "give the threat in its place"});
  }

  static bool is_refutation(std::span<const Ply> line) {
    return line.size() == 1 && line.front().assessment.starts_with('!');
  }

  /// A move that is listed with a try is printed as one, so it has the try's mark unless it has its own.
  static Line as_own_try(const Ply& tried, Line other) {
    if (std::exchange(other.implied, false) && other.plies.front().assessment.empty())
      other.plies.front().assessment = tried.assessment;
    return other;
  }

  /// The set play of a helpmate may be shorter than its solution.
  [[nodiscard]] bool is_short_set_play(const Line& line, const Position& start) const {
    const Position end = final_position({start, line});
    const auto is_alone = [](const Ply& ply) { return ply.alternatives.empty(); };
    return exercise_.goal.has(GoalKind::Helpmate) &&
           std::ssize(line.plies) < 2 * exercise_.goal.claims.front().count && end.turn() == start.turn() &&
           is_checkmate(end) && std::ranges::all_of(line.plies, is_alone);
  }

  /// In a problem, a try's threat must be one, and a lone defence marked "!" must refute it. Beside that one,
  /// the answers to the other defences must work.
  void check_play_after_try(const Line& line, const LineCursor& cursor, std::size_t index) {
    if (!unrefuted()) return;
    const Ply& tried = line.plies.front();
    const LineCursor after = cursor.after(tried.move);
    check_zugzwang(tried, after, index);
    ++index;
    for (const Line& other : tried.alternatives) {
      if (const Line further = as_own_try(tried, other);
          is_try(further) && (is_problem() || (other.implied && tried.wild == WildCard::Listed))) {
        check_try(further, cursor, index);
        check_play_after_try(further, cursor, index);
      }
      index += count_plies(other);
    }
    if (!is_problem() || line.plies.size() < 2) return;
    const bool is_refuted = is_refutation(std::span(line.plies).subspan(1)) ||
                            std::ranges::any_of(line.plies[1].alternatives,
                                                [](const Line& other) { return is_refutation(other.plies); });
    check_defences(line, 1, after, index, is_refuted);
  }

  void check_defences(const Line& line, std::size_t first, const LineCursor& tried, std::size_t index,
                      bool is_refuted) {
    const Ply& defence = line.plies[first];
    std::size_t next = index + 1;
    for (const Line& other : defence.alternatives) {
      check_defences(with_mark_of(defence, other), 0, tried, next, is_refuted);
      next += count_plies(other);
    }
    const LineCursor defended = tried.after(defence.move);
    if (first + 1 < line.plies.size()) {
      const bool is_claimed = defence.move.is_null() || (is_refuted && !defence.assessment.starts_with('!'));
      if (is_claimed && !line.plies[first + 1].assessment.starts_with('?'))
        walk_rest(line, first + 1, defended, next);
      return;
    }
    const SolverResult answer = defence.assessment.starts_with('!') ? judge_.find(defended) : SolverResult{};
    if (!answer.yes() || answer.line.empty()) return;
    judgement_.add_fault(
        {Severity::Error,
         Code::GoalNotMet,
         {FaultPlace::Part::Move, index},
         fmt::format("{} does not refute {}: {} will {}", numbered(tried.now, defence.move, exercise_.style),
                     numbered(tried.before, tried.moves.back(), exercise_.style),
                     numbered(defended.now, answer.line.front(), exercise_.style), judge_.task()),
         "name the defence that does"});
  }

  /// A question mark claims that the move fails. A search that is not exact must find the goal still in reach
  /// after the author's refutation, too.
  void check_try(const Line& line, LineCursor cursor, std::size_t index) {
    if (!is_marked_as_failing(line) || judgement_.verdict <= Verdict::Unverified) return;
    const std::vector<Move> moves = moves_of(line);
    cursor.ahead = moves;
    const LineCursor tried = cursor.after(moves.front());
    const SolverResult result = judge_.try_holds(tried);
    if (!result.yes() || (!result.exact && exercise_.trusted)) return;
    if (!result.exact && moves.size() > 1 && !judge_.find(tried.after(moves[1])).yes()) return;
    judgement_.add_fault({Severity::Warning,
                          Code::WrongMark,
                          {FaultPlace::Part::Move, index},
                          fmt::format("{} is marked as a mistake, but is a way to {} too",
                                      last_move_in_context(tried, exercise_.style), judge_.task()),
                          "check the try; if it is only slower, mark it \"?!\""});
  }

  void find_solution() {
    const SolverResult found = judge_.find(root_);
    record_result(found, root_, {});
    if (!found.yes() || found.line.empty()) return;
    add_key(found.line.front());
    judgement_.continuation = line_of(found.line);
  }

  void judge_choices() {
    std::vector<std::string> right;
    for (std::size_t index = 0; index < exercise_.choices.size(); ++index) {
      const Move move = exercise_.choices[index];
      const LineCursor cursor = root_.after(move);
      const SolverResult result = judge_.holds(cursor);
      const FaultPlace place{FaultPlace::Part::Choice, index};
      const bool vouched = !main_.empty() && move == main_.front() && stands(result);
      if (!vouched && (result.no() || result.falls_short)) {
        note(result);
        add_refutation(cursor, result);
        continue;
      }
      if (exercise_.trusted && !vouched && !result.yes()) {
        judgement_.limit_to(Verdict::Trusted);
        continue;
      }
      record_result(result, cursor, place);
      if (!stands(result)) continue;
      right.push_back(numbered(root_.now, move, exercise_.style));
      if (right.size() == 2) {
        judgement_.add_fault({Severity::Error, Code::SecondSolution, place,
                              "two of the choices are right: " + listed(right, "and"),
                              "exactly one choice must " + judge_.task()});
      }
    }
    if (right.empty() && judgement_.verdict > Verdict::Unverified) {
      judgement_.add_fault({Severity::Error,
                            Code::GoalNotMet,
                            {FaultPlace::Part::Choice, 0},
                            "none of the choices will " + judge_.task(),
                            "exactly one choice must be right"});
    }
    if (main_.empty() && right.size() == 1) judgement_.continuation = line_of(judgement_.keys);
  }

  void add_refutation(const LineCursor& cursor, const SolverResult& failure) {
    if (cooperative_) return;
    if (is_stalemate(cursor.now)) return judgement_.refutations.push_back({0, cursor.moves});
    const Move reply = has_legal_move(cursor.now) ? judge_.refuting_reply(cursor, failure) : Move{};
    if (!reply.is_null() && is_legal(cursor.now, reply))
      judgement_.refutations.push_back({0, cursor.after(reply).moves});
  }

  void find_other_keys() {
    const OtherKeys other_keys = judge_.other_keys(root_, judgement_.keys.front());
    for (const Move move : other_keys.moves) add_key(move);
    if (!other_keys.complete) judgement_.limit_to(Verdict::Supported);
    if (exercise_.solutions) {
      if (other_keys.complete || std::cmp_greater(judgement_.keys.size(), *exercise_.solutions))
        check_solution_count(exercise_, judgement_.keys.size(), false,
                             numbered(root_.now, judgement_.keys.back(), exercise_.style), judgement_);
      return;
    }
    if (judgement_.keys.size() == 1 || exercise_.unique == false) return;
    const auto others = std::span(judgement_.keys).subspan(1);
    judgement_.add_fault(
        {exercise_.unique ? Severity::Error : Severity::Warning,
         Code::SecondSolution,
         {main_.empty() ? FaultPlace::Part::Goal : FaultPlace::Part::Move, 0},
         fmt::format("{} {} to {}", some_moves(root_.now, others, exercise_.style),
                     others.size() == 1 ? "is another way" : "are other ways", judge_.task()),
         "change the position, or write `unique: false` to accept and list every solution"});
  }

  void complete() {
    // The judge may know a better way on from a key that it found than the line that came with it.
    if (main_.empty() && !cooperative_ && !judgement_.continuation.plies.empty()) {
      Line line = judge_.continuation(root_.after(judgement_.continuation.plies.front().move));
      line.plies.insert(line.plies.begin(), judgement_.continuation.plies.front());
      if (line.plies.size() > 1) judgement_.continuation = std::move(line);
    }
    LineCursor end = root_.end();
    for (const Ply& ply : judgement_.continuation.plies) end = end.after(ply.move);
    for (Ply& ply : judge_.continuation(end).plies) {
      end = end.after(ply.move);
      judgement_.continuation.plies.push_back(std::move(ply));
    }
    if (const SolverResult ending = judge_.ends_as_named(end); ending.no()) return reject_ending(ending);
    judgement_.trade = judge_.trade(end);
    if (main_.empty()) add_stalemate_traps(end);
  }

  /// A line that was found says why its Pawn does not queen.
  void add_stalemate_traps(const LineCursor& end) {
    LineCursor cursor(end.start);
    for (const Move move : end.moves) {
      if (cursor.now.turn() == solver_ && move.underpromotes() &&
          exercise_.goal.traits().aim == GoalAim::Win && exercise_.choices.empty()) {
        if (std::vector<Move> trap = stalemate_after_queening(context_, cursor.now, move); !trap.empty())
          judgement_.refutations.push_back({cursor.moves.size(), std::move(trap)});
      }
      cursor = cursor.after(move);
    }
  }

  void reject_ending(const SolverResult& ending) {
    // These rest on the goal being met.
    std::erase_if(judgement_.faults, [](const SolutionFault& fault) {
      return fault.code == Code::SecondSolution || fault.code == Code::StillLosing;
    });
    judgement_.keys.resize(1);
    judgement_.method = std::max(judgement_.method, ending.method);
    judgement_.add_fault({Severity::Error,
                          Code::GoalNotMet,
                          {},
                          fmt::format("the solution does not {}: {}", judge_.task(), ending.reason),
                          ending.help,
                          ending.exact});
  }

  static constexpr std::size_t most_faults = 20;

  const Exercise& exercise_;
  Judge& judge_;
  SolveContext& context_;
  Colour solver_;
  bool cooperative_;  ///< The moves of both sides are judged.
  LineCursor root_;
  std::vector<Move> main_;
  Judgement judgement_;
};

}  // namespace

std::size_t count_plies(const Line& line) {
  std::size_t count = line.plies.size();
  for (const Ply& ply : line.plies) {
    for (const Line& alternative : ply.alternatives) count += count_plies(alternative);
  }
  return count;
}

Judgement check_solution_tree(const Exercise& exercise, Judge& judge, GoalPlayer player,
                              SolveContext& context) {
  return SolutionChecker(exercise, judge, player, context).run();
}

}  // namespace caxton
