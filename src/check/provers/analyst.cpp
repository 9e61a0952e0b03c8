#include "check/provers/analyst.hpp"

#include <fmt/format.h>

#include "check/goals/wording.hpp"
#include "check/provers/gauge.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

constexpr int mate_centipawns = 200'000;

bool is_forcing(const Position& position, Move move) {
  return points_won_by(position, move) > 0 || position.after(move).in_check();
}

}  // namespace

const Analysis* Analyst::ask(const Position& position, Care care, std::span<const Move> except) {
  constexpr EnumArray<Care, std::uint64_t, 3> usual{{20'000, 200'000, 2'000'000}};
  const std::uint64_t nodes = std::max<std::uint64_t>(inquiry_.nodes(usual[care]), 1'000);
  std::string question = fmt::format("{} {}", static_cast<std::uint64_t>(position.key()), nodes);
  for (const Move move : except) question += to_uci(move);
  if (const auto known = inquiry_.analyses.find(question); known != inquiry_.analyses.end())
    return &known->second;
  if (inquiry_.engine_trouble || inquiry_.spent()) return nullptr;

  const MoveList only = legal_moves(position).where(
      [&](Move move) { return !except.empty() && std::ranges::count(except, move) == 0; });
  Engine& engine = *inquiry_.tools.engine();
  auto analysis = engine.analyse(position, nodes, {only.begin(), only.end()});
  if (!analysis) {
    inquiry_.engine_trouble = fmt::format("the engine {} {}", in_quotes(engine.path()), analysis.error());
    return nullptr;
  }
  inquiry_.effort.engine = engine.name();
  inquiry_.effort.nodes += analysis->nodes;
  return &inquiry_.analyses.emplace(question, std::move(*analysis)).first->second;
}

std::optional<Worth> Analyst::worth(const Position& position, Care care, std::span<const Move> except) {
  const int sign = position.turn() == side_ ? 1 : -1;
  if (is_checkmate(position)) return Worth{-sign * mate_centipawns, 0};
  if (!has_legal_move(position)) return Worth{};
  const Analysis* analysis = ask(position, care, except);
  if (analysis == nullptr) return std::nullopt;
  if (!analysis->mate) return Worth{sign * analysis->centipawns, std::nullopt, analysis->line};
  const int mate = sign * *analysis->mate;
  return Worth{(mate > 0 ? mate_centipawns : -mate_centipawns) - mate, mate, analysis->line};
}

std::optional<Worth> Analyst::worth_along(const Trail& trail, Care care, double enough) {
  auto plain = worth(trail.now, care);
  if (!plain || care == Care::Screen || trail.now.turn() == side_ || !plain->foreseen_in(trail)) return plain;
  // Only what is a slight gap better takes its place, and near certainty leaves no room for that.
  if (plain->chances() >= std::min(enough, 1 - slight_gap)) return plain;
  const auto played = trail.ahead.first(2);
  auto further = worth_along(trail.after(played[0]).after(played[1]), care, enough);
  if (!further || further->chances() < plain->chances() + slight_gap) return plain;
  further->line.insert(further->line.begin(), played.begin(), played.end());
  if (further->mates()) ++*further->mate;
  if (count_legal_moves(trail.now) == 1) return further;
  auto otherwise = worth(trail.now, Care::Full, played.first(1));
  if (otherwise && otherwise->chances() < enough) otherwise = worth(trail.now, care, played.first(1));
  return otherwise && otherwise->centipawns > further->centipawns ? further : otherwise;
}

bool Analyst::is_clearly_poorer(const Position& position, const Worth& worth, const Position& other,
                                const Worth& others) {
  constexpr int piece = 3;
  if (worth.mates() || others.centipawns - worth.centipawns < 100 * (piece - 1)) return false;
  const auto balance = [&](const Position& from) -> std::optional<int> {
    const auto gain = forced_gain(inquiry_, from, MaterialTarget(from, side_, 0), 6);
    if (!gain) return std::nullopt;
    // A mate is not counted as material: only what is on the board is then compared.
    return material_balance(from, side_) + (*gain == boundless_gain ? 0 : *gain);
  };
  const auto mine = balance(position);
  const auto theirs = balance(other);
  return mine && theirs && *theirs - *mine >= piece;
}

bool Analyst::bears_comparison(const Position& position, const Trail& keyed, double least) {
  const auto rivals = worth(position, Care::Full);
  if (!rivals || rivals->chances() < least) return false;
  const auto keys = worth_along(keyed, Care::Full, rivals->chances() + slight_gap);
  return keys && rivals->chances() >= keys->chances() - slight_gap &&
         !is_clearly_poorer(position, *rivals, keyed.now, *keys);
}

Rivals Analyst::rivals(const Trail& root, Move key, double least) {
  constexpr std::size_t most_listed = 3;
  const auto all = static_cast<std::size_t>(count_legal_moves(root.now));
  const Trail keyed = root.after(key);
  Rivals found;
  for (std::vector<Move> seen{key}; seen.size() < all && seen.size() <= most_listed;) {
    const auto next = worth(root.now, Care::Screen, seen);
    const auto screened = worth_along(keyed, Care::Screen);
    if (!next || !screened) break;
    if (next->chances() < std::max(least, screened->chances() - slight_gap) - slight_gap / 2) break;
    seen.push_back(next->line.front());
    if (bears_comparison(root.now.after(seen.back()), keyed, least)) found.moves.push_back(seen.back());
  }
  found.complete = !inquiry_.engine_trouble;
  return found;
}

Opinion Analyst::support(const Position& position, const Worth& worth) {
  // An engine's line is sure only while it is forcing, and a printed one ends with the solver's move.
  std::size_t length = 0;
  Position at = position;
  for (const Move move : worth.line) {
    if (at.turn() == side_ && length > 1 && !worth.mates() && (!is_forcing(at, move) || length > 6)) break;
    at = at.after(move);
    ++length;
  }
  if (length > 1 && at.turn() == side_) --length;
  const auto line = std::span(worth.line).first(length);
  return supported(Method::Engine, {line.begin(), line.end()});
}

std::string Analyst::describe(const Position& position, const Worth& worth) const {
  if (worth.line.empty()) return worth.mate ? "it is checkmate" : "it is stalemate";
  const auto line = std::span(worth.line).first(std::min<std::size_t>(worth.line.size(), 4));
  const std::string moves = numbered(position, line, inquiry_.style);
  if (worth.mate)
    return fmt::format("the engine finds a mate in {} for {}, with {}", std::abs(*worth.mate),
                       name_of(worth.mates() ? side_ : ~side_), moves);
  return fmt::format("after {} the engine gives {} {:+.1f}", moves, name_of(side_), worth.centipawns / 100.0);
}

Opinion Analyst::trouble() const {
  if (!inquiry_.engine_trouble) return inquiry_.undecided(Method::Engine, "the solution has too many lines");
  return unsettled(Method::Engine, *inquiry_.engine_trouble,
                   "check that it is a working UCI engine, or choose another with --engine");
}

}  // namespace caxton
