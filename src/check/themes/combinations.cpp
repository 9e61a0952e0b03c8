#include "check/themes/combinations.hpp"

#include "check/provers/engine_probe.hpp"
#include "check/provers/mate_prover.hpp"
#include "check/provers/table_probe.hpp"
#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// The solver's move after `step`, if the line has one.
std::optional<SolverMove> next_step(const SolverMove& step) {
  if (step.rest.size() < 2) return std::nullopt;
  const Position before = step.after.after(step.rest[0]);
  return SolverMove{before, step.rest[1], before.after(step.rest[1]), step.rest.subspan(2)};
}

/// A first move with no second one after it.
bool stands_alone(const SolverMove& step) {
  return step.is_key && step.rest.size() < 2 && has_legal_move(step.after);
}

/// What the defender's sliders guard or reach in `before`, and no longer do because of a piece on `square`.
Bitboard cut_off_by(const Board& before, const Board& after, Square square, Colour defender) {
  Bitboard cut;
  for (const Square slider : sliders_of(before, defender) & sliders_of(after, defender)) {
    for (const Square lost : reach_of(before, slider, defender) - reach_of(after, slider, defender)) {
      if (between(slider, lost).has(square)) cut |= lost;
    }
  }
  return cut;
}

bool has_safe_move(const Position& position, Square from) {
  return std::ranges::any_of(legal_moves(position), [&](Move move) {
    return move.from() == from &&
           points_won_by(position, move) >= exchange_gain(position.after(move), move.to());
  });
}

}  // namespace

bool attracts(const SolverMove& step) {
  const Square bait = step.move.to();
  const auto next = next_step(step);
  if (!next) return stands_alone(step) && !cheapest_capture(step.after, bait).is_null();
  const Move reply = step.rest.front();
  if (reply.role() == Role::Pawn ||
      (reply.to() != bait && (!step.after.in_check() || reply.role() == Role::King)))
    return false;
  const Board& board = next->after.board();
  if (!board.pieces(~step.us()).has(reply.to())) return false;
  // A piece that is only pinned or skewered there is attacked too.
  const bool lined_up = std::ranges::count(line_ups(board, step.us()), reply.to(), &LineUp::back) > 0;
  const bool attacked =
      board.attackers(step.us(), reply.to()) && !next->before.board().attackers(step.us(), reply.to());
  return attacked || (lined_up && later_targets(*next));
}

bool clears(const SolverMove& step) {
  const Square freed = step.move.from();
  const auto next = next_step(step);
  if (!next) {
    const Board& board = step.after.board();
    return stands_alone(step) &&
           (board.attackers(step.us(), freed) - step.move.to() - board.pieces(Role::King));
  }
  if (next->move.from() == step.move.to()) return false;
  if (next->move.to() == freed || between(next->move.from(), next->move.to()).has(freed)) return true;
  const Square king = next->after.king(next->after.turn());
  return next->after.checkers().has(next->move.to()) && between(next->move.to(), king).has(freed);
}

bool interferes(const SolverMove& step) {
  const Colour them = ~step.us();
  const Bitboard cut = cut_off_by(step.before.board(), step.after.board(), step.move.to(), them);
  const auto next = next_step(step);
  if (!next) return stands_alone(step) && cut;
  // The defender may be made to block his own line.
  const Move reply = step.rest.front();
  const Board& answered = next->before.board();
  Bitboard blocked = cut_off_by(step.after.board(), answered, reply.to(), them);
  if (reply.to() == step.move.to()) blocked |= cut_off_by(step.before.board(), answered, reply.to(), them);
  return static_cast<bool>((cut | blocked) & later_targets(step));
}

bool comes_between(const SolverMove& step) {
  const auto next = next_step(step);
  const auto was_there = [&](Move capture) {
    return step.before.victim(capture) && capture.to() != step.move.to() &&
           (!next || (next->move.to() == capture.to() && step.rest[0].to() != capture.to()));
  };
  const bool forcing =
      step.after.in_check() || step.before.victim(step.move) ||
      (reach_of(step.after.board(), step.move.to(), step.us()) & step.after.board().pieces(~step.us()));
  return forcing && (next || stands_alone(step)) &&
         std::ranges::any_of(legal_captures(step.before), was_there);
}

bool traps(const SolverMove& step) {
  if (step.after.in_check()) return false;
  const Board& board = step.after.board();
  const Position passed = step.after.after(Move{});
  for (const Square piece : board.pieces(~step.us()) - board.pieces(Role::Pawn) - board.pieces(Role::King)) {
    if (has_safe_move(step.after, piece)) continue;
    if (exchange_gain(passed, piece) > 0) return true;
    // It may be shut in first, and attacked later.
    const bool shut_in = !step.before.in_check() && has_safe_move(step.before.after(Move{}), piece);
    if (shut_in && (stands_alone(step) || later_targets(step).has(piece))) return true;
  }
  return false;
}

bool may_be_zugzwang(const SolverMove& step) {
  constexpr int most_moves = 24;
  return !step.after.in_check() && has_legal_move(step.after) && count_legal_moves(step.after) <= most_moves;
}

bool is_zugzwang(const SolverMove& step, SolveContext& context) {
  constexpr int longest_mate_sought = 3;
  const Position passed = step.after.after(Move{});
  MateProver prover(context);
  prover.allow(200'000);
  if (const auto mate = prover.quickest_defeat(step.after, longest_mate_sought); mate.answer == Answer::Yes)
    return !prover.mates_within(passed, mate.moves).yes();
  if (context.tablebase().covers(passed) &&
      value_for(context, passed, step.us()) < value_for(context, step.after, step.us()))
    return true;
  if (!context.has_engine()) return true;
  EngineProbe engine(context, step.us());
  for (const NodeBudget budget : {NodeBudget::Screen, NodeBudget::Small}) {
    const auto moving = engine.evaluate(step.after, budget);
    const auto passing = engine.evaluate(passed, budget);
    if (!moving || !passing || moving->chances() - passing->chances() >= small_margin) return true;
  }
  return false;
}

}  // namespace caxton
