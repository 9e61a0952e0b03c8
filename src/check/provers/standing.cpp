#include "check/provers/standing.hpp"

#include <fmt/format.h>

#include "check/provers/material_probe.hpp"
#include "check/provers/table_probe.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

/// About -1.2.
constexpr double losing_chances = -0.22;

/// The mover's score after the cursor's last move, if it is a losing one.
std::optional<Evaluation> losing_score(EngineProbe& engine, const LineCursor& cursor, NodeBudget largest) {
  engine.study_line(cursor, NodeBudget::Screen);
  const auto screened = engine.evaluate(cursor.now, NodeBudget::Small);
  if (!screened || screened->chances() >= (largest > NodeBudget::Small ? winning_chances : 0))
    return std::nullopt;
  auto evaluation = engine.evaluate_along(cursor, NodeBudget::Normal, 0);
  if (largest == NodeBudget::Large && evaluation && evaluation->chances() > losing_chances &&
      evaluation->chances() < 0)
    evaluation = engine.evaluate(cursor.now, largest);
  return evaluation && evaluation->chances() <= losing_chances ? evaluation : std::nullopt;
}

/// How the mover is lost after the cursor's last move, or nothing.
std::string how_lost(SolveContext& context, const LineCursor& cursor) {
  constexpr int depth = 4;
  constexpr int decisive_deficit = -2;
  const Colour side = cursor.before.turn();
  if (context.prefers_table(cursor.now))
    return value_for(context, cursor.now, side) == Wdl::Loss ? name_of(~side) + " wins the ending" : "";
  if (context.has_engine()) {
    EngineProbe engine(context, side);
    const auto evaluation = losing_score(engine, cursor, NodeBudget::Small);
    return evaluation ? engine.describe(cursor.now, *evaluation) : "";
  }
  const MaterialTarget target(cursor.before, side, 0);
  const auto gain = forced_gain(context, cursor.now, target, depth);
  if (!gain || *gain == -mate_gain || target.baseline() + *gain > decisive_deficit) return {};
  return fmt::format("{} stays {} behind", name_of(side), counted(-target.baseline() - *gain, "point"));
}

}  // namespace

SolverResult throws_game_away(SolveContext& context, const LineCursor& cursor, NodeBudget largest) {
  assert(!cursor.moves.empty());
  const Colour side = cursor.before.turn();
  if (context.prefers_table(cursor.before)) {
    if (value_for(context, cursor.before, side) == Wdl::Loss ||
        value_for(context, cursor.now, side) != Wdl::Loss)
      return {};
    return disproved(Method::EndgameTable,
                     "it loses the game: " + look_up(context, cursor.now, side, Wdl::Draw).reason);
  }
  if (!context.has_engine()) return {};
  EngineProbe engine(context, side);
  const auto after = losing_score(engine, cursor, largest);
  if (!after) return {};
  if (count_legal_moves(cursor.before) == 1) return {};
  auto before = engine.evaluate(cursor.before, NodeBudget::Normal, std::span(cursor.moves).last(1));
  if (!before) before = engine.evaluate(cursor.before, NodeBudget::Normal);
  if (!before || before->chances() <= -winning_chances ||
      before->chances() - after->chances() < 2 * small_margin)
    return {};
  return rejected(Method::Engine, "it loses the game: " + engine.describe(cursor.now, *after));
}

void note_still_losing(SolveContext& context, const LineCursor& root, Judgement& judgement) {
  if (judgement.verdict < Verdict::Supported || judgement.keys.empty() ||
      judgement.method == Method::MateSearch)
    return;
  const LineCursor keyed = root.after(judgement.keys.front());
  const std::string how = how_lost(context, keyed);
  if (how.empty()) return;
  judgement.add_fault({Severity::Note,
                       Code::StillLosing,
                       {},
                       fmt::format("{} is still losing after {}: {}", name_of(root.now.turn()),
                                   numbered(root.now, keyed.moves.front(), context.style), how),
                       "check that no piece is missing from the diagram"});
}

}  // namespace caxton
