/// An exercise as the solvers get it, and their judgement of it. Neither refers to source text, so judgements
/// can be cached.
#pragma once

#include "check/verdict.hpp"
#include "document/goal.hpp"
#include "notation/notation.hpp"

namespace caxton {

struct Exercise {
  Position start;  ///< For a `threat`, after the pass.
  Goal goal;       ///< Without claims for a solution that has no goal.
  Line solution;   ///< Without plies if none was given.
  std::vector<Move> choices;
  std::optional<bool> unique;
  MoveStyle style;       ///< For the moves in messages.
  bool trusted = false;  ///< The author answers for what is not exactly refuted.
  /// Where the start is in the middle of an exchange, the position before it. Gains are counted from there.
  std::optional<Position> before_exchange;
  std::optional<int> solutions;  ///< How many are claimed.
};

/// The part of an item that a fault points at.
struct FaultPlace {
  enum class Part : std::uint8_t { Goal, Move, Choice };
  Part part = Part::Goal;
  /// Moves are counted as they are written: each move, then its alternatives, then the next move.
  std::size_t index = 0;
};

struct SolutionFault {
  Severity severity = Severity::Error;
  Code code = Code::GoalNotMet;
  FaultPlace place;
  std::string message;
  std::string help;
  bool exact = true;  ///< Without this, it rests on an engine or a bounded search.
};

struct Judgement {
  Verdict verdict = Verdict::Proved;
  Method method = Method::Rules;
  Effort effort;
  Goal goal;  ///< With the length of a mate filled in, or the goal that a bare solution meets.
  std::vector<Move> keys;
  Line continuation;  ///< To be added to the main line.
  std::optional<Trade> trade;
  std::vector<FailedTry> refutations;
  std::vector<SolutionFault> faults;
  bool trusted = false;  ///< As in the exercise.

  void limit_to(Verdict best) { verdict = std::min(verdict, best); }
  /// Adds a fault, and lowers the verdict to match. In a trusted exercise, an objection that is not exact is
  /// only a note.
  void add_fault(SolutionFault fault);
};

/// Adds a fault unless the exercise claims just the solutions that were `found`. `unlisted` is one that the
/// author does not give, if any.
void check_solution_count(const Exercise& exercise, std::size_t found, bool may_be_more,
                          const std::string& unlisted, Judgement& judgement);

/// Whether the author says that the move has no threat.
[[nodiscard]] bool is_called_zugzwang(const Ply& ply);
/// Whether a variation is shown because it fails: its first move has a question mark, or follows "not".
[[nodiscard]] bool is_try(const Line& variation);
/// Whether its first move has "?" or "??", which says that it fails.
[[nodiscard]] bool is_marked_as_failing(const Line& variation);
/// The moves in which the main line mates, or 0 if it does not.
[[nodiscard]] int printed_mate_length(const Exercise& exercise);

}  // namespace caxton
