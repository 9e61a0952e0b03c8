#include "solve/mate/mate_search.hpp"

#include "chess/movegen.hpp"
#include "solve/mate/mate_in_one.hpp"
#include "solve/move_order.hpp"

namespace caxton {
namespace {

/// How much a defence is likely to hinder the attack, judged without making it.
int promise_of_defence(const Position& position, Move move) {
  constexpr ByRole<int> worth{{2, 6, 6, 10, 18, 0}};
  const Board& board = position.board();
  const Square king = position.king(position.turn());
  int promise = 0;
  if (const auto victim = position.victim(move)) promise += 4 * worth[*victim];
  if (move.kind() == MoveKind::Promotion) promise += move.becomes() == Role::Queen ? 20 : -20;
  if (move.role() == Role::King)
    return promise + 2 * (king_attacks(move.to()) - board.men(position.turn())).count();
  if (king_attacks(king).has(move.from())) promise += 4;  // It leaves the King a flight square.
  const Bitboard guarded = attacks_of({position.turn(), move.becomes()}, move.to(), board.occupied());
  return promise + (guarded & king_attacks(king)).count() + worth[move.role()] / 4;
}

}  // namespace

void MateSearch::prepare(int moves) {
  if (static_cast<int>(refutations_.size()) <= moves) refutations_.resize(moves + 1);
}

MateSearch::Finding MateSearch::mates_within(const Position& position, int moves, Sharing sharing) {
  if (moves < 1) return {Answer::No};
  prepare(moves);
  root_ = sharing == Sharing::IfHard ? &position : nullptr;
  const Move move = attack(position, moves, Attacks::All);
  root_ = nullptr;
  if (!move.is_null()) return {Answer::Yes, move};
  return {budget_.exhausted() ? Answer::Unknown : Answer::No};
}

MateSearch::Finding MateSearch::is_mated_within(const Position& position, int moves) {
  if (!has_legal_move(position)) return {position.in_check() ? Answer::Yes : Answer::No};
  if (moves < 1) return {Answer::No, legal_moves(position)[0]};
  prepare(moves);
  const Move defence = defend(position, moves, Move{}, Attacks::All);
  if (defence.is_null()) return {Answer::Yes};
  return budget_.exhausted() ? Finding{} : Finding{Answer::No, defence};
}

void MateSearch::Entry::merge(const Entry& other) {
  no_mate_in = std::max(no_mate_in, other.no_mate_in);
  no_forcing_in = std::max(no_forcing_in, other.no_forcing_in);
  if (other.mates_in == 0 || (mates_in != 0 && mates_in <= other.mates_in)) return;
  mates_in = other.mates_in;
  move = other.move;
}

void MateSearch::learn_mate(const Position& position, int moves, Move move) {
  table_.claim(position.key()).merge({.move = move, .mates_in = static_cast<std::uint8_t>(moves)});
}

MateSearch::Entry MateSearch::recall(PositionKey key) const {
  if (const Entry* found = table_.find(key)) return *found;
  return parent_ != nullptr ? parent_->recall(key) : Entry{key};
}

Move MateSearch::attack(const Position& position, int moves, Attacks attacks) {
  budget_.spend();
  if (moves == 1) return mate_in_one(position);
  const PositionKey key = position.key();
  const Entry known = recall(key);
  if (known.mates_in != 0 && known.mates_in <= moves) return known.move;
  if (budget_.exhausted()) return {};
  if ((attacks == Attacks::All ? known.no_mate_in : known.no_forcing_in) >= moves) return {};

  const auto learn = [&](Move move, int depth, Attacks tried) {
    if (budget_.exhausted() && move.is_null()) return move;
    Entry& entry = table_.claim(key);
    if (entry.no_forcing_in == 0) entry = known;  // It may be the parent that knew.
    const auto bound = static_cast<std::uint8_t>(depth);
    if (move.is_null()) {
      entry.no_forcing_in = std::max(entry.no_forcing_in, bound);
      if (tried == Attacks::All) entry.no_mate_in = bound;
    } else {
      entry.move = move;
      entry.mates_in = bound;
    }
    return move;
  };

  if (known.no_forcing_in == 0) {
    if (const Move mate = mate_in_one(position); !mate.is_null()) return learn(mate, 1, attacks);
  }
  if (attacks == Attacks::Checks) return learn(attack_in_order(position, moves, attacks), moves, attacks);
  if (moves >= 4 && known.no_forcing_in < moves) {
    const Move forcing = learn(attack_in_order(position, moves, Attacks::Checks), moves, Attacks::Checks);
    if (!forcing.is_null()) return forcing;
  }
  // After a poor defence the mate is short, and each shorter search costs a fraction of the next.
  for (int depth = std::max(2, known.no_mate_in + 1); depth <= moves; ++depth) {
    if (const Move move = learn(attack_in_order(position, depth, attacks), depth, attacks); !move.is_null())
      return move;
  }
  return {};
}

Move MateSearch::attack_in_order(const Position& position, int moves, Attacks attacks) {
  const MoveList candidates = attacks == Attacks::Checks ? legal_checks(position) : legal_moves(position);
  if (moves == 2) {
    for (const Move move : candidates) {
      if (succeeds(position, move, moves, attacks)) return move;
    }
    return {};
  }
  budget_.spend(candidates.size());
  MoveOrder order(candidates, [&](Move move) { return -count_legal_moves(position.after(move)); });
  while (const auto move = order.next()) {
    if (&position == root_ && attacks == Attacks::All && is_hard()) {
      std::vector<Move> batch{*move};
      while (const auto more = batch.size() < side_by_side ? order.next() : std::nullopt)
        batch.push_back(*more);
      const std::vector<Answer> answers = try_side_by_side(position, batch, moves);
      const auto key = std::find(answers.begin(), answers.end(), Answer::Yes);
      if (key != answers.end()) return batch[key - answers.begin()];
    } else if (succeeds(position, *move, moves, attacks)) {
      return *move;
    }
  }
  return {};
}

bool MateSearch::succeeds(const Position& position, Move move, int moves, Attacks attacks) {
  const Position next = position.after(move);
  return defend(next, moves - 1, move, attacks).is_null() && !is_stalemate(next);
}

bool MateSearch::holds(const Position& position, Move defence, int moves, Attacks attacks) {
  return attack(position.after(defence), moves, attacks).is_null();
}

Move MateSearch::defend(const Position& position, int moves, Move threat, Attacks attacks) {
  MoveList tried;
  if (moves >= 2) {
    // A check leaves the attacker few moves, so if it defends at all it is the cheapest defence to prove.
    MoveOrder checks(legal_checks(position), [&](Move move) { return promise_of_defence(position, move); });
    while (const auto check = checks.next()) {
      if (holds(position, *check, moves, attacks)) return *check;
      tried.push_back(*check);
    }
  }
  Refutations& refutations = refutations_[moves];
  Move& counter = refutations.against[threat.role()][threat.to()];
  for (const Move move : {counter, refutations.latest[0], refutations.latest[1]}) {
    if (!is_legal(position, move) || tried.contains(move)) continue;
    if (holds(position, move, moves, attacks)) return counter = move;
    tried.push_back(move);
  }
  const Move defence = defend_in_order(position, moves, tried, attacks);
  if (defence.is_null()) return defence;
  if (!position.in_check()) refutations.latest = {defence, refutations.latest[0]};
  return counter = defence;
}

Move MateSearch::defend_in_order(const Position& position, int moves, const MoveList& tried,
                                 Attacks attacks) {
  MoveOrder order(legal_moves(position), [&](Move move) { return promise_of_defence(position, move); });
  while (const auto move = order.next()) {
    if (!tried.contains(*move) && holds(position, *move, moves, attacks)) return *move;
  }
  return {};
}

}  // namespace caxton
