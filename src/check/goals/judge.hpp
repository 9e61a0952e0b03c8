/// The interface of a goal that is played. `check_solution_tree` asks it about each move of a solution.
#pragma once

#include <cassert>
#include <memory>

#include "check/goals/exercise.hpp"
#include "chess/movegen.hpp"
#include "solve/budget.hpp"

namespace caxton {

/// The moves from the start of an exercise to one of its positions.
struct LineCursor {
  explicit LineCursor(const Position& from) : start(from), before(from), now(from) {}

  [[nodiscard]] LineCursor after(Move move) const {
    LineCursor next = *this;
    next.moves.push_back(move);
    next.before = now;
    next.now = now.after(move);
    next.ahead = !ahead.empty() && ahead.front() == move ? ahead.subspan(1) : std::span<const Move>();
    return next;
  }
  [[nodiscard]] LineCursor after_line(std::span<const Move> line) const {
    LineCursor last = *this;
    for (const Move move : line) last = last.after(move);
    return last;
  }
  /// At the end of the author's line.
  [[nodiscard]] LineCursor end() const { return after_line(ahead); }
  /// Without the last move. There must be one.
  [[nodiscard]] LineCursor back() const {
    assert(!moves.empty());
    return LineCursor(start).after_line(std::span(moves).first(moves.size() - 1));
  }

  /// How many moves the side that starts has made.
  [[nodiscard]] int moves_made() const { return static_cast<int>(moves.size() + 1) / 2; }

  Position start;
  Position before;  ///< The position before the last move.
  Position now;
  std::vector<Move> moves;
  std::span<const Move> ahead;  ///< How the author goes on from here.
};

/// Yes and No, against every defence.
[[nodiscard]] SolverResult proved(Method method, std::vector<Move> line = {});
[[nodiscard]] SolverResult disproved(Method method, std::string reason);
/// Yes and No, as far as a bounded search or an engine sees.
[[nodiscard]] SolverResult supported(Method method, std::vector<Move> line = {});
[[nodiscard]] SolverResult rejected(Method method, std::string reason = {});
[[nodiscard]] SolverResult unknown(Method method, std::string reason, std::string help);

// Moves as messages quote them.
/// "1...Kg8"
[[nodiscard]] std::string numbered(const Position& position, Move move, MoveStyle style);
/// "1...Kg8 2. Rc8+", cut short if it is long.
[[nodiscard]] std::string numbered(const Position& position, std::span<const Move> line, MoveStyle style);
/// The cursor's last move, with the reply that it answers: "2. Ra8 (after 1...Kh6)".
[[nodiscard]] std::string last_move_in_context(const LineCursor& cursor, MoveStyle style);
/// Moves from one position: "Nd6, Rg7 and 3 more moves".
[[nodiscard]] std::string some_moves(const Position& position, std::span<const Move> moves, MoveStyle style);

/// That `line` meets a goal of this kind in fewer moves than are claimed.
[[nodiscard]] SolutionFault shorter_mate(const Claim& met, const std::string& line);

/// Nothing if the position would be illegal.
[[nodiscard]] std::optional<Position> with_other_turn(const Position& position);

/// The legal moves, with the likeliest refutations first.
[[nodiscard]] std::vector<Move> captures_first(const Position& position);

struct OtherKeys {
  std::vector<Move> moves;
  bool complete = true;  ///< Without this, the verdict is at best `supported`.
};

/// The legal moves besides `key` that pass `test`.
template <class Test>
[[nodiscard]] OtherKeys other_keys_where(const Position& position, Move key, Test test) {
  const MoveList moves = legal_moves(position).where([&](Move move) { return move != key && test(move); });
  return {{moves.begin(), moves.end()}};
}

/// The solver is the side that is to reach the goal. A judge serves one exercise.
class Judge {
 public:
  Judge() = default;
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;
  virtual ~Judge() = default;

  /// What the solver is to do, to follow "does not": "mate in 2", "win a piece".
  [[nodiscard]] virtual std::string task() const = 0;
  /// With the other side to move: is the goal reached against every defence?
  virtual SolverResult holds(const LineCursor& cursor) = 0;
  /// The same, for an item that can no longer pass. Only a No matters, so a judge may skip searches that
  /// could only give a Yes.
  virtual SolverResult refute(const LineCursor& cursor) { return holds(cursor); }
  /// The same, for a move that the author marks as a mistake. Only a Yes matters, and it must be a sure one.
  virtual SolverResult try_holds(const LineCursor& cursor) { return holds(cursor); }
  /// With the solver to move: can the goal be reached? With Yes, the line starts with a move that does it.
  virtual SolverResult find(const LineCursor& cursor) = 0;

  /// The first moves other than `key` that meet the goal too.
  virtual OtherKeys other_keys(const LineCursor& root, Move key) = 0;
  /// Checks what else the goal claims of the start position, such as that there is no shorter mate.
  virtual void check_start(const LineCursor& /*root*/, Judgement& /*judgement*/) {}
  /// A lesser goal that a refuted key meets, as an author would write it; or nothing.
  virtual std::string lesser_goal(const LineCursor& /*keyed*/) { return {}; }
  /// The reply that shows why the cursor's last move has failed with this result, or the null move.
  virtual Move refuting_reply(const LineCursor& /*cursor*/, const SolverResult& failure) {
    return failure.move();
  }
  /// Moves to print after a sound main line that stops short of the goal.
  virtual Line continuation(const LineCursor& /*cursor*/) { return {}; }
  /// What is won and given up, with best play on from the end of a sound main line. Nothing unless that is
  /// known exactly.
  virtual std::optional<Trade> trade(const LineCursor& /*end*/) { return std::nullopt; }
  /// No, if a sound main line comes to something other than the goal names. Any other answer lets it stand.
  virtual SolverResult ends_as_named(const LineCursor& /*end*/) { return {}; }
};

}  // namespace caxton
