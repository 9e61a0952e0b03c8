#include "check/proofread/outcomes.hpp"

#include <fmt/format.h>

#include "check/goals/prize.hpp"
#include "check/provers/mate_prover.hpp"
#include "notation/read/syntax/evaluations.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// The results for White that a sign allows.
struct SignedResult {
  Wdl low;
  Wdl high;
  bool of_the_game = false;  ///< A game may be given up, lost on time or agreed drawn in any position.
};

/// Nothing for other annotations, and for signs that name no outcome, such as "unclear".
std::optional<SignedResult> signed_result(const Annotation& annotation) {
  using enum Wdl;
  const std::string words = lower_case(annotation.text);
  Scanner at(annotation.text);
  const std::string_view result = take_result(at).value_or("");
  if (annotation.is_remark() && (result.empty() || !at.done()) && !glyph_of(annotation.text))
    return std::nullopt;
  if (result == "1-0" || words.ends_with("black resigns")) return SignedResult{Win, Win, true};
  if (result == "0-1" || words.ends_with("white resigns")) return SignedResult{Loss, Loss, true};
  if (result == "1/2-1/2") return SignedResult{Draw, Draw, true};
  switch (glyph_of(annotation.text).value_or(0)) {
    case 10: return SignedResult{Draw, Draw};
    case 14:
    case 16: return SignedResult{Draw, Win};
    case 15:
    case 17: return SignedResult{Loss, Draw};
    case 18: return SignedResult{Win, Win};
    case 19: return SignedResult{Loss, Loss};
    default: return std::nullopt;
  }
}

Objection objection_of(Refutation refutation, const ClaimPosition& at) {
  const bool is_certain = refutation.exact || (at.kept && at.on_main_line) || at.is_offered;
  return {std::move(refutation.reason), is_certain ? Severity::Error : Severity::Note, is_certain};
}

/// A goal takes Knights and Bishops as one kind, and two Rooks as their points, but words do not.
std::optional<Objection> too_few_to_win(Role role, int count, const ClaimPosition& at, Colour winner) {
  const int owned = std::max(at.cursor.start.board().pieces(~winner, role).count(),
                             at.cursor.now.board().pieces(~winner, role).count());
  // Outside an exercise, the first of several may have been taken long before.
  if (owned >= count || (!at.in_exercise && count > 1)) return std::nullopt;
  return Objection{fmt::format("{} has {} {}", name_of(~winner), owned == 0 ? "no" : "only",
                               owned == 0 ? name_of(role) : counted(owned, name_of(role))),
                   at.in_exercise ? Severity::Error : Severity::Warning};
}

/// Whether `side` is behind in material after a few forced moves, or may be.
bool is_behind(SolveContext& context, const Position& position, Colour side) {
  constexpr int plies = 4;
  const MaterialTarget level(position, side, -material_balance(position, side));
  return search_to_depth(context, position, level, plies).answer != Answer::Yes;
}

}  // namespace

/// Words that name no side are the solver's where the goal still holds, and else may be about either.
std::optional<Objection> OutcomeChecker::to_words(const Statement& statement, const ClaimPosition& at,
                                                  bool is_task) {
  // Of several alternatives, each defence may allow another.
  if (statement.claims.size() != 1 || at.cursor.now.is_teaching() || ++claims_ > most_claims)
    return std::nullopt;
  const Claim& claim = statement.claims.front();
  std::vector<Colour> sides{statement.side.value_or(at.solver)};
  const bool is_solvers =
      at.is_offered || (at.kept && at.kept->traits().is_outcome()) ||
      (claim.kind == GoalKind::Win && !at.cursor.moves.empty() && at.cursor.now.turn() != at.solver);
  if (!statement.side && !is_solvers) sides.push_back(~at.solver);
  std::optional<Objection> first;
  for (const Colour side : sides) {
    auto objection =
        at.in_exercise ? in_exercise(claim, at, side, is_task) : in_note(claim, at, side, is_task);
    if (!objection && !statement.targets.empty())
      objection = too_few_to_win(statement.targets.front().role.value(), statement.count, at, side);
    if (!objection) return std::nullopt;
    if (!first) first = std::move(objection);
  }
  return first;
}

std::optional<Objection> OutcomeChecker::in_exercise(const Claim& claim, const ClaimPosition& at, Colour side,
                                                     bool is_task) {
  const int length = at.kept && at.kept->kind == GoalKind::Mate && side == at.solver ? at.kept->count : 0;
  if (claim.kind == GoalKind::Mate && claim.count > 0 && length > 0) {
    if (claim.count == length) return std::nullopt;
    if (claim.count > length || is_task) return Objection{fmt::format("it is a mate in {}", length)};
  }
  // With no verdict to go by, a task's mate is measured as a figure's is.
  if (is_task && claim.kind == GoalKind::Mate && claim.count > 0 && !at.kept)
    return in_note(claim, at, side, is_task);
  const auto refutation = refute_claim(context_, at, side, claim);
  if (!refutation) return std::nullopt;
  Objection objection = objection_of(*refutation, at);
  if (!objection.is_certain && claim.kind != GoalKind::Material &&
      refute_result(context_, at, side, Wdl::Draw, Wdl::Win))
    objection.severity = Severity::Warning;
  return objection;
}

/// A note's verdict is a matter of opinion, so only a count of moves or a lost position speaks against it.
std::optional<Objection> OutcomeChecker::in_note(const Claim& claim, const ClaimPosition& at, Colour side,
                                                 bool is_task) {
  const Position& position = at.cursor.now;
  const bool claims_win = claim.traits().aim == GoalAim::Win;
  if (is_checkmate(position) && claim.kind != GoalKind::Material) {
    if (claims_win && position.turn() != side) return std::nullopt;
    return Objection{name_of(position.turn()) + " is mated"};
  }
  if (claim.kind == GoalKind::Material) {
    const auto absent = absent_prize(at.cursor.start, at.cursor.end().moves, side, claim, false);
    return absent ? std::optional(Objection{*absent, Severity::Warning}) : std::nullopt;
  }
  if (claim.kind == GoalKind::Mate && claim.count > 0) {
    const MateLength mate = mate_length(context_, position, side, claim.count);
    if (mate.answer == Answer::No)
      return Objection{fmt::format("{} cannot force mate in {}", name_of(side), claim.count)};
    if (mate.answer == Answer::Yes && is_task && position.turn() == side && mate.moves < claim.count)
      return Objection{fmt::format("it is a mate in {}", mate.moves)};
    if (mate.answer == Answer::Yes) return std::nullopt;
  }
  return if_lost(at, side, claims_win);
}

std::optional<Objection> OutcomeChecker::if_lost(const ClaimPosition& at, Colour side, bool claims_win) {
  const Position& position = at.cursor.now;
  // Books end thousands of lines with "and wins", and few of those leave the winner behind.
  const bool is_plain = is_stalemate(position) || is_dead(position) ||
                        MateProver(context_).quick_mate_probe(LineCursor(position), ~side).yes();
  if (!is_plain && !is_behind(context_, position, side) && !context_.prefers_table(position))
    return std::nullopt;
  WdlBounds bounds = wdl_bounds(context_, position, side, NodeBudget::Small);
  if (!bounds.exact() && bounds.most == Wdl::Loss)
    bounds = wdl_bounds(context_, position, side, NodeBudget::Large);
  if (bounds.most != Wdl::Loss && !(claims_win && bounds.exact() && bounds.most == Wdl::Draw))
    return std::nullopt;
  return Objection{bounds.reason, Severity::Warning, bounds.exact()};
}

std::optional<Objection> OutcomeChecker::to_sign(const Annotation& annotation, const ClaimPosition& at) {
  const auto result = signed_result(annotation);
  if (!result || at.cursor.now.is_teaching()) return std::nullopt;
  const Position& position = at.cursor.now;
  if (is_checkmate(position)) {
    const Wdl value = position.turn() == Colour::White ? Wdl::Loss : Wdl::Win;
    if (result->low <= value && value <= result->high) return std::nullopt;
    return Objection{name_of(position.turn()) + " is mated"};
  }
  if (!at.in_exercise || ++claims_ > most_claims) return std::nullopt;
  auto refutation = refute_result(context_, at, Colour::White, result->low, result->high);
  if (!refutation) return std::nullopt;
  const bool drawing = at.kept && at.kept->kind == GoalKind::Draw;
  if (result->of_the_game && !refutation->exact && !drawing) {
    // Only a win for the side that is losing is too much.
    if (result->low == Wdl::Draw) return std::nullopt;
    refutation = refute_result(context_, at, Colour::White, std::min(result->low, Wdl::Draw),
                               std::max(result->high, Wdl::Draw));
  }
  return refutation ? std::optional(objection_of(*refutation, at)) : std::nullopt;
}

}  // namespace caxton
