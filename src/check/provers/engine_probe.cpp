#include "check/provers/engine_probe.hpp"

#include <fmt/format.h>

#include "check/goals/judge.hpp"
#include "check/provers/fortress.hpp"
#include "check/provers/material_probe.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

constexpr int mate_centipawns = 200'000;

std::uint64_t nodes_of(const SolveContext& context, NodeBudget budget) {
  constexpr EnumArray<NodeBudget, std::uint64_t, 7> usual{
      {2'500, 7'500, 10'000, 25'000, 60'000, 200'000, 1'000'000}};
  return std::max<std::uint64_t>(context.nodes(usual[budget]), 1'000);
}

}  // namespace

NodeBudget full_budget(const Position& position) {
  return is_pawn_ending(position.board()) ? NodeBudget::Large : NodeBudget::Normal;
}

std::optional<Analysis> EngineProbe::ask(const EngineGame& game, NodeBudget budget,
                                         std::span<const Move> except) {
  if (context_.engine_failure || context_.spent()) return std::nullopt;
  const MoveList only = legal_moves(game.start).where([&](Move move) {
    return !except.empty() && std::ranges::count(except, move) == 0;
  });
  Engine& engine = *context_.solvers.engine();
  if (!context_.keeps_hash || context_.effort.engine.empty()) engine.clear_hash();
  auto analysis = engine.analyse(game, nodes_of(context_, budget), {only.begin(), only.end()});
  if (!analysis) {
    context_.engine_failure = fmt::format("the engine {} {}", in_quotes(engine.path()), analysis.error());
    return std::nullopt;
  }
  context_.effort.engine = engine.name();
  context_.effort.nodes += analysis->nodes;
  context_.engine_nodes += analysis->nodes;
  return std::move(*analysis);
}

std::optional<Evaluation> EngineProbe::by_rules(const Position& position) const {
  if (has_legal_move(position)) return std::nullopt;
  if (!position.in_check()) return Evaluation{};
  return Evaluation{position.turn() == side_ ? -mate_centipawns : mate_centipawns, 0};
}

Evaluation EngineProbe::for_side(const Position& position, const Analysis& analysis,
                                 NodeBudget budget) const {
  const int sign = position.turn() == side_ ? 1 : -1;
  if (!analysis.mate) return {sign * analysis.centipawns, std::nullopt, analysis.line, budget};
  const int mate = sign * *analysis.mate;
  return {(mate > 0 ? mate_centipawns : -mate_centipawns) - mate, mate, analysis.line, budget};
}

std::optional<Evaluation> EngineProbe::evaluate(const Position& position, NodeBudget budget,
                                                std::span<const Move> except) {
  if (auto ended = by_rules(position)) return ended;
  std::string question =
      fmt::format("{} {}", static_cast<std::uint64_t>(position.key()), nodes_of(context_, budget));
  for (const Move move : except) question += to_uci(move);
  auto known = context_.analyses.find(question);
  if (known == context_.analyses.end()) {
    auto analysis = ask({position}, budget, except);
    if (!analysis) return std::nullopt;
    known = context_.analyses.emplace(question, std::move(*analysis)).first;
  }
  if (std::ranges::count(except, known->second.line.front()) > 0) return std::nullopt;
  return for_side(position, known->second, budget);
}

std::optional<Evaluation> EngineProbe::evaluate_game(const EngineGame& game, NodeBudget budget) {
  const Position position = game.start.after_line(game.moves);
  if (auto ended = by_rules(position)) return ended;
  const auto analysis = ask(game, budget, {});
  return analysis ? std::optional(for_side(position, *analysis, budget)) : std::nullopt;
}

void EngineProbe::study_line(const LineCursor& cursor, NodeBudget budget) {
  constexpr std::size_t furthest = 40;
  std::vector<Position> later;
  Position position = cursor.now;
  for (const Move move : cursor.ahead.first(std::min(cursor.ahead.size(), furthest))) {
    position = position.after(move);
    if (position.turn() != side_) later.push_back(position);
  }
  for (; !later.empty(); later.pop_back()) evaluate(later.back(), budget);
}

bool EngineProbe::can_afford_large() const {
  return context_.engine_nodes < 2 * nodes_of(context_, NodeBudget::Large);
}

std::optional<Evaluation> EngineProbe::evaluate_along(const LineCursor& cursor, NodeBudget budget,
                                                      double enough) {
  auto plain = evaluate(cursor.now, budget);
  if (!plain || budget <= NodeBudget::Small || cursor.now.turn() == side_ || !plain->is_answered_in(cursor))
    return plain;
  // The deeper line must be better by `small_margin`, which is impossible if the chances are already near 1.
  if (plain->chances() >= std::min(enough, 1 - small_margin)) return plain;
  const auto played = cursor.ahead.first(2);
  auto further = evaluate_along(cursor.after(played[0]).after(played[1]), budget, enough);
  if (!further || further->chances() < plain->chances() + small_margin) return plain;
  further->line.insert(further->line.begin(), played.begin(), played.end());
  if (further->mates()) ++*further->mate;
  if (count_legal_moves(cursor.now) == 1) return further;
  auto otherwise = evaluate(cursor.now, NodeBudget::Normal, played.first(1));
  if (otherwise && otherwise->chances() < enough) otherwise = evaluate(cursor.now, budget, played.first(1));
  if (!otherwise && !context_.engine_failure) return plain;
  return otherwise && otherwise->centipawns > further->centipawns ? further : otherwise;
}

std::optional<Evaluation> EngineProbe::confirm(const LineCursor& cursor, NodeBudget budget, double enough) {
  const std::uint64_t counted = context_.engine_nodes;
  auto evaluation = evaluate_along(cursor, budget, enough);
  context_.engine_nodes = counted;
  return evaluation;
}

bool EngineProbe::is_clearly_poorer(const Position& position, const Evaluation& evaluation,
                                    const Position& other, const Evaluation& others) {
  constexpr int piece = 3;
  if (evaluation.mates() || others.centipawns - evaluation.centipawns < 100 * (piece - 1)) return false;
  const auto balance = [&](const Position& from) -> std::optional<int> {
    const auto gain = forced_gain(context_, from, MaterialTarget(from, side_, 0), 6);
    if (!gain) return std::nullopt;
    // A mate is not counted as material: only what is on the board is then compared.
    return material_balance(from, side_) + (*gain == mate_gain ? 0 : *gain);
  };
  const auto mine = balance(position);
  const auto theirs = balance(other);
  return mine && theirs && *theirs - *mine >= piece;
}

bool EngineProbe::is_about_as_good(const Position& position, const LineCursor& keyed, double least) {
  const auto other_keys = evaluate(position, NodeBudget::Normal);
  if (!other_keys || other_keys->chances() < least) return false;
  const auto keys = evaluate_along(keyed, NodeBudget::Normal, other_keys->chances() + small_margin);
  return keys && other_keys->chances() >= keys->chances() - small_margin &&
         !is_clearly_poorer(position, *other_keys, keyed.now, *keys);
}

OtherKeys EngineProbe::other_keys(const LineCursor& root, Move key, double least) {
  constexpr std::size_t most_listed = 3;
  const auto all = static_cast<std::size_t>(count_legal_moves(root.now));
  const LineCursor keyed = root.after(key);
  OtherKeys found;
  for (std::vector<Move> seen{key}; seen.size() < all && seen.size() <= most_listed;) {
    const auto keys = evaluate(keyed.now, NodeBudget::Short);
    if (!keys) break;
    const double needed = std::max(least, keys->chances() - small_margin);
    auto next = evaluate(root.now, NodeBudget::Screen, seen);
    if (!next || next->chances() < needed - 2 * small_margin) break;
    next = evaluate(root.now, NodeBudget::Small, seen);
    if (!next || next->chances() < needed - small_margin / 2) break;
    seen.push_back(next->line.front());
    if (is_about_as_good(root.now.after(seen.back()), keyed, least)) found.moves.push_back(seen.back());
  }
  found.complete = !context_.engine_failure;
  return found;
}

SolverResult EngineProbe::support(const Position& position, const Evaluation& evaluation) {
  // An engine's line is sure only while it is forcing, and a printed one ends with the solver's move.
  std::size_t length = 0;
  Position at = position;
  for (const Move move : evaluation.line) {
    if (at.turn() == side_ && length > 1 && !evaluation.mates() && (!is_forcing(at, move) || length > 6))
      break;
    at = at.after(move);
    ++length;
  }
  if (length > 1 && at.turn() == side_) --length;
  const auto line = std::span(evaluation.line).first(length);
  return supported(Method::Engine, {line.begin(), line.end()});
}

std::string EngineProbe::describe(const Position& position, const Evaluation& evaluation) const {
  if (evaluation.line.empty()) return evaluation.mate ? "it is checkmate" : "it is stalemate";
  const auto line = std::span(evaluation.line).first(std::min<std::size_t>(evaluation.line.size(), 4));
  const std::string moves = numbered(position, line, context_.style);
  if (evaluation.mate)
    return fmt::format("the engine finds a mate in {} for {}, with {}", std::abs(*evaluation.mate),
                       name_of(evaluation.mates() ? side_ : ~side_), moves);
  return fmt::format("after {} the engine gives {} {:+.1f}", moves, name_of(side_),
                     evaluation.centipawns / 100.0);
}

SolverResult EngineProbe::failure() const {
  if (!context_.engine_failure) return context_.undecided(Method::Engine, "the solution has too many lines");
  return unknown(Method::Engine, *context_.engine_failure,
                 "check that it is a working UCI engine, or choose another with --engine");
}

}  // namespace caxton
