#include "solve/mate/mate_search.hpp"

#include <cassert>
#include <deque>
#include <limits>

#include "base/parallel.hpp"
#include "chess/movegen.hpp"
#include "solve/mate/mate_in_one.hpp"
#include "solve/move_order.hpp"

namespace caxton {
namespace {

/// How much a defence is likely to hinder the attack, judged without making it.
int defence_score(const Position& position, Move move) {
  constexpr ByRole<int> piece_values{{2, 6, 6, 10, 18, 0}};
  const Board& board = position.board();
  const Square king = position.king(position.turn());
  int score = 0;
  if (const auto victim = position.victim(move)) score += 4 * piece_values[*victim];
  if (move.kind() == MoveKind::Promotion) score += move.becomes() == Role::Queen ? 20 : -20;
  if (move.role() == Role::King)
    return score + 2 * (king_attacks(move.to()) - board.pieces(position.turn())).count();
  if (king_attacks(king).has(move.from())) score += 4;  // It leaves the King a flight square.
  const Bitboard guarded = attacks_of({position.turn(), move.becomes()}, move.to(), board.occupied());
  return score + (guarded & king_attacks(king)).count() + piece_values[move.role()] / 4;
}

}  // namespace

void MateSearch::prepare(int moves) {
  assert(moves <= std::numeric_limits<std::uint8_t>::max());  // An entry holds its bounds in bytes.
  if (static_cast<int>(heuristics_.size()) <= moves) heuristics_.resize(moves + 1);
}

SolverResult MateSearch::mates_within(const Position& position, int moves, Sharing sharing) {
  if (moves < 1) return {Answer::No};
  prepare(moves);
  root_ = sharing == Sharing::IfHard ? &position : nullptr;
  const Move move = attack(position, moves, Attacks::All);
  root_ = nullptr;
  if (!move.is_null()) return answer_with(Answer::Yes, move);
  return {budget_.exhausted() ? Answer::Unknown : Answer::No};
}

SolverResult MateSearch::is_mated_within(const Position& position, int moves) {
  if (!has_legal_move(position)) return {position.in_check() ? Answer::Yes : Answer::No};
  if (moves < 1) return answer_with(Answer::No, legal_moves(position)[0]);
  prepare(moves);
  const Move defence = defend(position, moves, Move{}, Attacks::All);
  if (defence.is_null()) return {Answer::Yes};
  return budget_.exhausted() ? SolverResult{} : answer_with(Answer::No, defence);
}

void MateSearch::Entry::merge(const Entry& other) {
  no_mate_in = std::max(no_mate_in, other.no_mate_in);
  no_checking_mate_in = std::max(no_checking_mate_in, other.no_checking_mate_in);
  if (other.mates_in == 0 || (mates_in != 0 && mates_in <= other.mates_in)) return;
  mates_in = other.mates_in;
  move = other.move;
}

void MateSearch::store_mate(const Position& position, int moves, Move move) {
  table_.insert(position.key()).merge({.move = move, .mates_in = static_cast<std::uint8_t>(moves)});
}

MateSearch::Entry MateSearch::probe(PositionKey key) const {
  if (const Entry* found = table_.find(key)) return *found;
  return parent_ != nullptr ? parent_->probe(key) : Entry{key};
}

Move MateSearch::attack(const Position& position, int moves, Attacks attacks) {
  assert(moves >= 1);
  budget_.spend();
  if (moves == 1) return mate_in_one(position);
  const PositionKey key = position.key();
  const Entry known = probe(key);
  if (known.mates_in != 0 && known.mates_in <= moves) return known.move;
  if (budget_.exhausted()) return {};
  if ((attacks == Attacks::All ? known.no_mate_in : known.no_checking_mate_in) >= moves) return {};

  const auto store = [&](Move move, int depth, Attacks tried) {
    if (budget_.exhausted() && move.is_null()) return move;
    Entry& entry = table_.insert(key);
    if (entry.no_checking_mate_in == 0) entry = known;  // `known` may come from the parent's table.
    const auto bound = static_cast<std::uint8_t>(depth);
    if (move.is_null()) {
      entry.no_checking_mate_in = std::max(entry.no_checking_mate_in, bound);
      if (tried == Attacks::All) entry.no_mate_in = bound;
    } else {
      entry.move = move;
      entry.mates_in = bound;
    }
    return move;
  };

  if (known.no_checking_mate_in == 0) {
    if (const Move mate = mate_in_one(position); !mate.is_null()) return store(mate, 1, attacks);
  }
  if (attacks == Attacks::Checks) return store(attack_in_order(position, moves, attacks), moves, attacks);
  if (moves >= 4 && known.no_checking_mate_in < moves) {
    const Move forcing = store(attack_in_order(position, moves, Attacks::Checks), moves, Attacks::Checks);
    if (!forcing.is_null()) return forcing;
  }
  // After a poor defence the mate is short, and each shorter search costs a fraction of the next.
  for (int depth = std::max(2, known.no_mate_in + 1); depth <= moves; ++depth) {
    if (const Move move = store(attack_in_order(position, depth, attacks), depth, attacks); !move.is_null())
      return move;
  }
  return {};
}

Move MateSearch::attack_in_order(const Position& position, int moves, Attacks attacks) {
  const MoveList candidates = attacks == Attacks::Checks ? legal_checks(position) : legal_moves(position);
  if (moves == 2) {
    for (const Move move : candidates) {
      if (attack_succeeds(position, move, moves, attacks)) return move;
    }
    return {};
  }
  budget_.spend(candidates.size());
  MoveOrder order(candidates, [&](Move move) { return -count_legal_moves(position.after(move)); });
  while (const auto move = order.next()) {
    if (&position == root_ && attacks == Attacks::All && is_hard()) {
      std::vector<Move> batch{*move};
      while (const auto more = batch.size() < parallel_moves ? order.next() : std::nullopt)
        batch.push_back(*more);
      const std::vector<Answer> answers = search_in_parallel(position, batch, moves);
      const auto key = std::find(answers.begin(), answers.end(), Answer::Yes);
      if (key != answers.end()) return batch[key - answers.begin()];
    } else if (attack_succeeds(position, *move, moves, attacks)) {
      return *move;
    }
  }
  return {};
}

bool MateSearch::attack_succeeds(const Position& position, Move move, int moves, Attacks attacks) {
  const Position next = position.after(move);
  return defend(next, moves - 1, move, attacks).is_null() && !is_stalemate(next);
}

bool MateSearch::defence_holds(const Position& position, Move defence, int moves, Attacks attacks) {
  return attack(position.after(defence), moves, attacks).is_null();
}

Move MateSearch::defend(const Position& position, int moves, Move threat, Attacks attacks) {
  MoveList tried;
  if (moves >= 2) {
    // A check leaves the attacker few moves, so if it defends at all it is the cheapest defence to prove.
    MoveOrder checks(legal_checks(position), [&](Move move) { return defence_score(position, move); });
    while (const auto check = checks.next()) {
      if (defence_holds(position, *check, moves, attacks)) return *check;
      tried.push_back(*check);
    }
  }
  DefenceHeuristics& heuristics = heuristics_[moves];
  Move& counter = heuristics.countermoves[threat.role()][threat.to()];
  for (const Move move : {counter, heuristics.killers[0], heuristics.killers[1]}) {
    if (!is_legal(position, move) || tried.contains(move)) continue;
    if (defence_holds(position, move, moves, attacks)) return counter = move;
    tried.push_back(move);
  }
  const Move defence = defend_in_order(position, moves, tried, attacks);
  if (defence.is_null()) return defence;
  if (!position.in_check()) heuristics.killers = {defence, heuristics.killers[0]};
  return counter = defence;
}

Move MateSearch::defend_in_order(const Position& position, int moves, const MoveList& tried,
                                 Attacks attacks) {
  MoveOrder order(legal_moves(position), [&](Move move) { return defence_score(position, move); });
  while (const auto move = order.next()) {
    if (!tried.contains(*move) && defence_holds(position, *move, moves, attacks)) return *move;
  }
  return {};
}

std::vector<Answer> MateSearch::which_mate(const Position& position, const MoveList& attacks, int moves) {
  std::vector<Answer> answers;
  while (answers.size() < attacks.size()) {
    const std::span<const Move> left(attacks.begin() + answers.size(), attacks.end());
    if (is_hard()) {
      const std::vector<Answer> more =
          search_in_parallel(position, left.first(std::min(left.size(), parallel_moves)), moves);
      answers.insert(answers.end(), more.begin(), more.end());
    } else {
      answers.push_back(is_mated_within(position.after(left.front()), moves - 1).answer);
    }
  }
  return answers;
}

std::vector<Answer> MateSearch::search_in_parallel(const Position& position, std::span<const Move> attacks,
                                                   int moves) {
  // A branch that runs out of its share may yet be settled with what the others have left.
  std::vector<Budget> shares(attacks.size(), Budget(budget_.left() / attacks.size()));
  std::deque<MateSearch> branches;
  for (Budget& share : shares) {
    MateSearch& branch = branches.emplace_back(share);
    branch.parent_ = this;
    branch.heuristics_ = heuristics_;
  }
  std::vector<Answer> answers(attacks.size());
  parallel_for(attacks.size(), threads_, [&](std::size_t index, unsigned) {
    answers[index] = branches[index].is_mated_within(position.after(attacks[index]), moves - 1).answer;
  });
  for (const MateSearch& branch : branches) merge_branch(branch);
  for (std::size_t index = 0; index < attacks.size(); ++index) {
    if (answers[index] == Answer::Unknown)
      answers[index] = is_mated_within(position.after(attacks[index]), moves - 1).answer;
  }
  return answers;
}

void MateSearch::merge_branch(const MateSearch& branch) {
  budget_.spend(branch.budget_.spent());
  heuristics_ = branch.heuristics_;
  branch.table_.for_each([&](const Entry& learnt) { table_.insert(learnt.key).merge(learnt); });
}

}  // namespace caxton
