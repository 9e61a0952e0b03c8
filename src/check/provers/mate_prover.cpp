#include "check/provers/mate_prover.hpp"

#include "check/goals/judge.hpp"
#include "chess/movegen.hpp"
#include "solve/mate/proof_number_search.hpp"

namespace caxton {

std::optional<ProbeResult> MateProver::probe(const Position& position) {
  if (!tables_ || !context_.tablebase().covers(position)) return std::nullopt;
  return context_.tablebase().probe(position);
}

// A table without distances can refute a mate, but only the search can prove its length.
SolverResult MateProver::mates_within(const Position& position, int moves) {
  const auto result = probe(position);
  const auto mates = result ? result->is_within(Wdl::Win, moves) : std::nullopt;
  method_ = mates ? Method::EndgameTable : Method::MateSearch;
  if (!mates) return context_.count_nodes(budget_, [&] { return search_.mates_within(position, moves); });
  return *mates ? answer_with(Answer::Yes, context_.tablebase().best_move(position))
                : SolverResult{Answer::No};
}

SolverResult MateProver::is_mated_within(const Position& position, int moves) {
  const auto result = probe(position);
  const auto mated = result ? result->is_within(Wdl::Loss, moves) : std::nullopt;
  method_ = mated ? Method::EndgameTable : Method::MateSearch;
  if (!mated) return context_.count_nodes(budget_, [&] { return search_.is_mated_within(position, moves); });
  return *mated ? SolverResult{Answer::Yes}
                : answer_with(Answer::No, context_.tablebase().best_move(position));
}

std::vector<Answer> MateProver::which_mate(const Position& position, const MoveList& attacks, int moves) {
  method_ = probe(position) ? Method::EndgameTable : Method::MateSearch;
  if (method_ == Method::MateSearch)
    return context_.count_nodes(budget_, [&] { return search_.which_mate(position, attacks, moves); });
  std::vector<Answer> answers;
  for (const Move move : attacks) answers.push_back(is_mated_within(position.after(move), moves - 1).answer);
  return answers;
}

SolverResult MateProver::proof_number_search(const Position& position, Colour attacker, int moves) {
  return context_.count_nodes(
      budget_, [&] { return ProofNumberSearch(search_, budget_, attacker).search(position, moves); });
}

MateProver::Mate MateProver::quickest_by(Colour attacker, const Position& position, int most) {
  const bool attacks = position.turn() == attacker;
  for (int moves = attacks ? 1 : 0; moves <= most; ++moves) {
    const SolverResult searched = attacks ? mates_within(position, moves) : is_mated_within(position, moves);
    if (searched.yes()) return {Answer::Yes, moves, attacks ? searched.move() : Move{}};
    if (!searched.known()) return {Answer::Unknown, moves - 1};
  }
  return {Answer::No, most};
}

SolverResult MateProver::quick_mate_probe(const LineCursor& cursor, Colour attacker) {
  const Position end = cursor.now.after_line(cursor.ahead);
  const bool promised = end.turn() != attacker && is_checkmate(end);
  const int most = std::clamp(promised ? static_cast<int>(cursor.ahead.size() + 1) / 2 : 0, 4, longest_mate);
  allow(promised ? 500'000 : 5'000);
  const bool attacks = cursor.now.turn() == attacker;
  const Mate mate = quickest_by(attacker, cursor.now, most);
  if (mate.answer != Answer::Yes) return {};
  Line line;
  allow(100'000);
  extend(line, cursor.now, attacker, mate.moves);
  return proved(method_, attacks && line.plies.empty() ? std::vector{mate.first} : moves_of(line));
}

SolverResult MateProver::quick_defeat_probe(const LineCursor& cursor, Colour solver) {
  const SolverResult mate = quick_mate_probe(cursor, ~solver);
  if (!mate.yes()) return {};
  const std::string how =
      mate.line.empty() ? "" : " after " + numbered(cursor.now, mate.line, context_.style);
  return disproved(Method::MateSearch, name_of(solver) + " is mated" + how);
}

std::vector<MateProver::Defence> MateProver::defences_longest_first(const Position& position, int moves) {
  std::vector<Defence> defences;
  for (const Move move : legal_moves(position)) {
    const Position next = position.after(move);
    Mate mate = quickest_mate(next, moves);
    if (mate.answer == Answer::Unknown) {
      const SolverResult known = mates_within(next, moves);
      mate = {known.answer, moves, known.move()};
    }
    if (mate.answer == Answer::Yes) defences.push_back({move, mate});
  }
  // Among equals, a reader looks first for what happens if the piece is taken, then for King moves.
  const auto preference = [&](const Defence& defence) {
    return std::tuple(defence.mate.moves, position.victim(defence.move), defence.move.role() == Role::King);
  };
  std::ranges::stable_sort(defences, std::greater(), preference);
  return defences;
}

void MateProver::extend(Line& line, Position position, Colour attacker, int moves) {
  const auto play = [&](Move move) {
    line.plies.push_back({move});
    position = position.after(move);
  };
  if (position.turn() == attacker) {
    const Mate mate = quickest_mate(position, moves);
    if (mate.answer != Answer::Yes) return;
    play(mate.first);
    moves = mate.moves - 1;
  }
  while (moves > 0) {
    const std::vector<Defence> defences = defences_longest_first(position, moves);
    if (defences.empty()) return;
    play(defences.front().move);
    play(defences.front().mate.first);
    moves = defences.front().mate.moves - 1;
  }
}

void MateProver::add_variations(Line& line, const Position& position, int moves) {
  constexpr std::size_t most_variations = 4;
  constexpr int longest_variation = 4;
  assert(line.plies.size() >= 2);
  std::vector<Move> answers{line.plies[1].move};
  for (const Defence& defence : defences_longest_first(position, moves)) {
    if (defence.move == line.plies[0].move) continue;
    if (answers.size() > most_variations) return;
    const Position next = position.after(defence.move);
    const auto serves = [&](Move answer) {
      return is_legal(next, answer) &&
             is_mated_within(next.after(answer), defence.mate.moves - 1).answer == Answer::Yes;
    };
    if (defence.mate.moves > longest_variation || std::ranges::any_of(answers, serves)) continue;
    answers.push_back(defence.mate.first);
    Line variation = line_of(std::array{defence.move, defence.mate.first});
    extend(variation, next.after(defence.mate.first), next.turn(), defence.mate.moves - 1);
    line.plies[0].alternatives.push_back(std::move(variation));
  }
}

Line MateProver::play_out(const Position& position, Colour attacker, int moves) {
  Line line;
  extend(line, position, attacker, moves);
  if (position.turn() != attacker && line.plies.size() >= 2) add_variations(line, position, moves);
  return line;
}

}  // namespace caxton
