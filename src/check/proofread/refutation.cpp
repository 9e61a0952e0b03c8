#include "check/proofread/refutation.hpp"

#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/prize.hpp"
#include "check/provers/mate_prover.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

constexpr std::uint64_t remark_mate_nodes = 3'000'000;

/// What the kept goal says of the solver's result. A weak defence may allow more than a draw.
WdlBounds bounds_by_verdict(const ClaimPosition& at) {
  const GoalKind kind = at.kept ? at.kept->kind : GoalKind::None;
  const std::string solver = name_of(at.solver);
  if (traits_of(kind).aim == GoalAim::Win)
    return {.least = Wdl::Win, .reason = solver + (kind == GoalKind::Mate ? " mates" : " wins")};
  if (traits_of(kind).aim != GoalAim::Draw) return {};
  const bool no_more = kind == GoalKind::Draw && at.cursor.moves.size() < 2;
  return {Wdl::Draw, no_more ? Wdl::Draw : Wdl::Win, Method::Rules, solver + " draws"};
}

/// The same for a main line that nothing else can judge, where the author's defence is taken to be the best.
WdlBounds bounds_by_main_line(const ClaimPosition& at) {
  if (!at.kept || !at.on_main_line) return {};
  WdlBounds bounds = bounds_by_verdict(at);
  bounds.most = bounds.least == Wdl::Draw ? Wdl::Draw : Wdl::Win;
  if (at.kept->kind == GoalKind::Material &&
      material_balance(at.cursor.start, at.solver) + points_of(*at.kept) > 0) {
    bounds.least = Wdl::Draw;
    bounds.reason = name_of(at.solver) + " comes out ahead";
  }
  return bounds;
}

/// Whether the printed line leaves the winner with more such pieces, against the loser's, than at the start.
bool prize_is_taken(const LineCursor& cursor, Colour winner, const Claim& claim) {
  return spoils_between(cursor.start.board(), cursor.end().now.board(), winner).have_kind_of(claim);
}

SolverResult judge_gain(SolveContext& context, const LineCursor& cursor, Colour side, const Claim& claim) {
  const Exercise exercise{.start = cursor.start, .goal = {{claim}}, .style = context.style};
  const JudgePointer judge = material_judge({exercise, claim, side, context});
  if (cursor.now.turn() == side) return has_legal_move(cursor.now) ? judge->find(cursor) : SolverResult{};
  return cursor.moves.empty() ? SolverResult{} : judge->holds(cursor);
}

std::optional<Refutation> refute_gain(SolveContext& context, const ClaimPosition& at, Colour side,
                                      const Claim& claim) {
  const LineCursor& cursor = at.cursor;
  if (auto absent = absent_prize(cursor.start, cursor.end().moves, side, claim, false))
    return Refutation{*absent};
  // "Black wins a Rook" is true of the capture that accepts a sacrifice.
  if (cursor.now.turn() != side && !cursor.moves.empty() &&
      prize_is_taken(LineCursor(cursor.before).after(cursor.moves.back()), side, claim) && side != at.solver)
    return std::nullopt;
  if (at.kept && side == at.solver &&
      (at.kept == claim || (at.kept->kind == GoalKind::Material && claim.prize == Prize::Material)))
    return std::nullopt;
  if (prize_is_taken(cursor, side, claim)) return std::nullopt;
  // The defence at hand is judged, since the last printed move may be a weak one.
  const SolverResult opinion = judge_gain(context, cursor, side, claim);
  if (!opinion.no()) return std::nullopt;
  const std::size_t since = cursor.now.turn() == side ? 2 : 1;
  if (cursor.moves.size() > since) {
    const auto moves = std::span(cursor.moves);
    LineCursor recent(cursor.start.after_line(moves.first(moves.size() - since)));
    for (const Move move : moves.last(since)) recent = recent.after(move);
    recent.ahead = cursor.ahead;
    if (prize_is_taken(recent, side, claim) || !judge_gain(context, recent, side, claim).no())
      return std::nullopt;
  }
  const bool finding = cursor.now.turn() == side;
  return Refutation{finding ? name_of(side) + " cannot win that much" : opinion.reason, opinion.exact};
}

std::optional<Refutation> refute_mate(SolveContext& context, const ClaimPosition& at, Colour side,
                                      int moves) {
  const MateLength mate = mate_length(context, at.cursor.now, side, moves);
  if (mate.answer == Answer::Yes) return std::nullopt;
  if (mate.answer == Answer::No)
    return Refutation{fmt::format("{} cannot force mate in {}", name_of(side), moves)};
  return refute_result(context, at, side, Wdl::Win, Wdl::Win);
}

}  // namespace

MateLength mate_length(SolveContext& context, const Position& position, Colour side, int moves) {
  MateProver prover(context);
  prover.allow(remark_mate_nodes);
  if (moves > 5) prover.use_tables();
  const int most = std::min(moves, longest_mate);
  const auto mate = prover.quickest_by(side, position, most);
  return {mate.answer == Answer::No && most < moves ? Answer::Unknown : mate.answer, mate.moves};
}

std::optional<Refutation> refute_result(SolveContext& context, const ClaimPosition& at, Colour side, Wdl low,
                                        Wdl high) {
  if (side != at.solver) return refute_result(context, at, at.solver, -high, -low);
  const WdlBounds settled = bounds_by_verdict(at);
  if (settled.rules_out(low, high)) return Refutation{settled.reason};
  if (low <= settled.least && settled.most <= high) return std::nullopt;
  const WdlBounds usual = bounds_by_main_line(at);
  if (usual.most == Wdl::Draw && !usual.rules_out(low, high)) return std::nullopt;

  WdlBounds found = wdl_bounds(context, at.cursor.now, side, NodeBudget::Small);
  if (!found.exact() && found.rules_out(low, high))
    found = wdl_bounds(context, at.cursor.now, side, NodeBudget::Large);
  if (found.reason.empty() && usual.rules_out(low, high)) return Refutation{usual.reason, false};
  if (!found.rules_out(low, high)) return std::nullopt;
  return Refutation{found.reason, found.exact()};
}

std::optional<Refutation> refute_claim(SolveContext& context, const ClaimPosition& at, Colour side,
                                       const Claim& claim) {
  if (claim.kind == GoalKind::Material) return refute_gain(context, at, side, claim);
  if (claim.kind == GoalKind::Mate && claim.count > 0) return refute_mate(context, at, side, claim.count);
  const Wdl value = claim.traits().aim == GoalAim::Win ? Wdl::Win : Wdl::Draw;
  return refute_result(context, at, side, value, value);
}

}  // namespace caxton
