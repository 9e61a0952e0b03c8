#include "content/nodes/journeys.hpp"

#include <algorithm>
#include <map>

#include "notation/write/writer.hpp"
#include "solve/lesson/lesson_answers.hpp"

namespace caxton {
namespace {

Board with_piece_moved(Board board, Square from, Square to, Piece piece) {
  board.clear(from);
  board.put(piece, to);
  return board;
}

ShownMove journey_step(Square from, Square to, const Board& after, MoveStyle style) {
  return {name_of(from) + name_of(to), write_square(to, Colour::White, style), after};
}

void add_misses(Task::Turn& turn, Square from, Bitboard squares, Flaw flaw, MoveStyle style) {
  const Piece piece = turn.board.at(from).value();
  for (const Square to : squares) {
    Board after = turn.board;
    after.clear(to);
    turn.misses.push_back(
        {journey_step(from, to, with_piece_moved(after, from, to, piece), style), {}, flaw});
  }
}

/// Each square of a shortest route has one turn.
class RouteTurns {
 public:
  RouteTurns(const Board& board, Square from, Piece piece, Square target, MoveStyle style)
      : board_(board), map_(board, from), from_(from), piece_(piece), target_(target), style_(style) {}

  std::vector<Task::Turn> turns;

  std::size_t turn_at(Square square, std::size_t moves_left) {
    const auto [known, is_new] = numbers_.try_emplace(square, turns.size());
    const std::size_t number = known->second;
    if (!is_new) return number;
    turns.push_back({with_piece_moved(board_, from_, square, piece_)});
    add_misses(turns[number], square, map_.steps_from(square) & map_.unsafe(), Flaw::Attacked, style_);
    add_misses(turns[number], square, CaptureRun(turns[number].board, square).captures(), Flaw::Captures,
               style_);
    for (const Square next : map_.steps_from(square) - map_.unsafe()) {
      const Board after = with_piece_moved(board_, from_, next, piece_);
      const bool is_on_time =
          next == target_ ||
          (moves_left > 1 && RouteMap(after, next).shortest_route(target_).size() == moves_left - 1);
      if (!is_on_time) {
        add_misses(turns[number], square, next, Flaw::TooLong, style_);
        continue;
      }
      Task::Way way{journey_step(square, next, after, style_)};
      if (next != target_) way.next = turn_at(next, moves_left - 1);
      turns[number].ways.push_back(std::move(way));
    }
    return number;
  }

 private:
  Board board_;
  RouteMap map_;
  Square from_;
  Piece piece_;
  Square target_;
  MoveStyle style_;
  std::map<Square, std::size_t> numbers_;
};

/// Orders that have taken the same pieces and stand on one square share a turn.
class CaptureTurns {
 public:
  explicit CaptureTurns(MoveStyle style) : style_(style) {}

  std::vector<Task::Turn> turns;

  /// Past `most_turns`, no play is stored after a right capture off the key's order. That bounds the page's
  /// size.
  std::optional<std::size_t> turn_of(const CaptureRun& run, std::span<const Square> key) {
    constexpr std::size_t most_turns = 64;
    constexpr std::uint64_t nodes = 200'000;
    if (!run.left()) return std::nullopt;
    for (std::size_t index = 0; index < turns.size(); ++index) {
      if (turns[index].board == run.board())
        return turns[index].ways.empty() ? std::nullopt : std::optional(index);
    }
    if (key.empty() && turns.size() >= most_turns) return std::nullopt;
    const std::size_t number = turns.size();
    turns.push_back({run.board()});
    add_misses(turns[number], run.square(), RouteMap(run.board(), run.square()).steps_from(run.square()),
               Flaw::NoCapture, style_);
    for (const Square victim : run.captures()) {
      const CaptureRun after = run.after(victim);
      const bool is_key = !key.empty() && key.front() == victim;
      Task::Way way{journey_step(run.square(), victim, after.board(), style_)};
      if (Budget budget(nodes); !is_key && after.left() && after.orders(1, budget).empty()) {
        budget.exhausted() ? turns[number].unsettled.push_back(way.move.squares)
                           : turns[number].misses.push_back({way.move, {}, Flaw::DeadEnd});
        continue;
      }
      way.next = turn_of(after, is_key ? key.subspan(1) : std::span<const Square>());
      Task::Turn& turn = turns[number];
      if (way.next || !after.left()) {
        turn.ways.insert(is_key ? turn.ways.begin() : turn.ways.end(), std::move(way));
      } else {
        turn.also.push_back(way.move.squares);
      }
    }
    return turns[number].ways.empty() ? std::nullopt : std::optional(number);
  }

 private:
  MoveStyle style_;
};

}  // namespace

std::optional<Task> journey_task(const Claim& claim, const Board& board, std::span<const Square> answer,
                                 MoveStyle style) {
  if (!claim.square || answer.empty()) return std::nullopt;
  const std::optional<Piece> piece = board.at(*claim.square);
  if (!piece) return std::nullopt;
  if (claim.kind == GoalKind::Route) {
    RouteTurns route(board, *claim.square, *piece, answer.back(), style);
    route.turn_at(*claim.square, answer.size());
    return Task{.kind = Task::Kind::Journey, .turns = std::move(route.turns)};
  }
  CaptureTurns captures(style);
  if (claim.kind != GoalKind::CaptureAll || !captures.turn_of(CaptureRun(board, *claim.square), answer))
    return std::nullopt;
  return Task{.kind = Task::Kind::Journey, .turns = std::move(captures.turns)};
}

}  // namespace caxton
