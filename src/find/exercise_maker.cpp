#include "find/exercise_maker.hpp"

#include <algorithm>

#include "check/clean_check.hpp"
#include "check/provers/material_probe.hpp"
#include "check/provers/spoils.hpp"
#include "check/themes/tactic.hpp"
#include "check/themes/themes.hpp"
#include "chess/movegen.hpp"
#include "find/screen.hpp"

namespace caxton {
namespace {

/// The checker's full search is costly where it fails, so a small one goes first.
bool gain_is_in_sight(const Position& start, Move key, const MaterialTarget& target, int plies) {
  constexpr std::uint64_t nodes = 120'000;
  const DeepeningResult gain = quick_search(start.after(key), target, nodes, std::max(plies, 4) + 1);
  return gain.answer == Answer::Yes && gain.depth > gain.since;
}

std::string theme_of(const Score& solution, Solvers& solvers) {
  constexpr EnumArray<TacticKind, std::string_view, 11> names{{"fork", "pin", "skewer", "discovered attack",
                                                               "double check", "back rank", "smothered mate",
                                                               "promotion", "sacrifice", "", ""}};
  const Position& start = solution.start;
  const Move key = solution.main.plies.front().move;
  const std::vector<Move> line = moves_of(solution.main);
  std::optional<Tactic> tactic = point_of(start, line, start.turn());
  // A check or a sacrifice often only prepares the tactic.
  if (line.size() > 2 && (!tactic || tactic->kind == TacticKind::Sacrifice)) {
    const auto next =
        point_of(start.after_line(std::span(line).first(2)), std::span(line).subspan(2), start.turn());
    if (next && next->kind < TacticKind::Sacrifice && line.size() > 3) tactic = next;
  }
  if (tactic && !names[tactic->kind].empty()) {
    const SourceText theme{std::string(names[tactic->kind])};
    Diagnostics objections;
    check_themes({&theme, 1}, solution, start.turn(), solvers, objections);
    if (objections.all().empty()) return theme.value;
  }
  const Position next = start.after(key);
  const bool hangs =
      start.victim(key) > Role::Pawn && has_legal_move(next) && cheapest_capture(next, key.to()).is_null();
  return hangs ? "hanging piece" : "";
}

/// A star for each move of the solver's, and one more for a quiet key or a sacrifice.
int difficulty_of(const Position& start, std::span<const Move> line) {
  const bool is_hidden = !is_forcing(start, line[0]) || see_is_negative(start, line[0]);
  return std::clamp(static_cast<int>(line.size() + 1) / 2 + (is_hidden ? 1 : 0), 1, 5);
}

}  // namespace

std::vector<Move> line_to_the_gain(const Position& start, const Position& baseline,
                                   std::span<const Move> line, int least) {
  constexpr std::size_t longest = 9;
  constexpr std::size_t lasts_for = 2;
  std::vector<int> gains;  // After each of the solver's moves.
  Position position = start;
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    position = position.after(line[ply]);
    if (ply % 2 == 0) gains.push_back(settled_gain(position, baseline, start.turn()));
  }
  for (std::size_t move = 0; move < gains.size() && 2 * move < longest; ++move) {
    const Position before = start.after_line(line.first(2 * move));
    const auto later = std::span(gains).subspan(move, std::min(lasts_for + 1, gains.size() - move));
    const auto gain_after_reply = [&] {
      return material_balance(start.after_line(line.first(2 * move + 2)), start.turn()) -
             material_balance(baseline, start.turn());
    };
    const bool is_taken_back = 2 * move + 2 < line.size() && line[2 * move + 1].to() == line[2 * move].to() &&
                               (line[2 * move + 2].to() == line[2 * move].to() || gain_after_reply() < least);
    const bool goes_on =
        later.size() > 1 && later[1] >= later[0] + 3 && before.after(line[2 * move]).in_check();
    if (points_won_by(before, line[2 * move]) > 0 && later[0] >= least && later.back() >= least &&
        !is_taken_back && !goes_on)
      return {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(2 * move + 1)};
  }
  return {};
}

std::vector<Move> forcing_start(const Position& start, std::span<const Move> line) {
  constexpr std::size_t longest = 5;
  std::size_t plies = 1;
  while (plies + 2 <= std::min(line.size(), longest) &&
         is_forcing(start.after_line(line.first(plies + 1)), line[plies + 1]))
    plies += 2;
  return {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(plies)};
}

std::vector<Claim> goals_for_gain(const Position& start, std::span<const Move> line, bool has_engine) {
  const Colour solver = start.turn();
  Position end = start.after_line(line);
  if (const Move back = cheapest_capture(end, line.back().to()); !back.is_null()) end = end.after(back);
  const Claim won = spoils_between(start.board(), end.board(), solver).greatest_prize();
  const bool promotes = std::ranges::count(line, MoveKind::Promotion, &Move::kind) > 0;
  std::vector<Claim> goals;
  if (!promotes && points_of(won) > 1 &&
      gain_is_in_sight(start, line[0], target_of(start, solver, {&won, 1}), static_cast<int>(line.size())))
    goals.push_back(won);
  if (!has_engine) goals.push_back({GoalKind::Material});
  // A promotion wins no material.
  if (has_engine || promotes) goals.push_back({GoalKind::Win});
  return goals;
}

std::optional<Finding> checked_finding(const Position& start, const Claim& claim,
                                       std::span<const Move> solution, Solvers& solvers, Move other_choice) {
  constexpr std::size_t most_defences = 4;
  const auto found =
      check_cleanly({start, claim, solution, claim.kind == GoalKind::Defend, other_choice}, solvers);
  if (!found || found->keys.size() > most_defences) return std::nullopt;
  if (!names_same_prize(claim, found->trade))
    return checked_finding(start, {GoalKind::Material}, solution, solvers);
  const Goal goal{{claim}};
  const Score& score = found->solution.value();
  const std::vector<Move> line = moves_of(score.main);
  return Finding{0,
                 goal,
                 line,
                 claim.kind == GoalKind::Defend || !other_choice.is_null() ? "" : theme_of(score, solvers),
                 difficulty_of(start, line),
                 {},
                 claim.kind == GoalKind::Defend};
}

}  // namespace caxton
