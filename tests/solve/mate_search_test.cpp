#include "solve/mate/mate_search.hpp"

#include <doctest/doctest.h>

#include <map>

#include "solve/mate/proof_number_search.hpp"
#include "support/positions.hpp"

namespace caxton {
namespace {

bool brute_force_is_mated(const Position& position, int moves);

bool brute_force_mates(const Position& position, int moves) {
  const MoveList attacks = legal_moves(position);
  return std::any_of(attacks.begin(), attacks.end(),
                     [&](Move move) { return brute_force_is_mated(position.after(move), moves - 1); });
}

bool brute_force_is_mated(const Position& position, int moves) {
  if (moves == 0) return is_checkmate(position);
  const MoveList defences = legal_moves(position);
  if (defences.empty()) return position.in_check();
  return std::all_of(defences.begin(), defences.end(),
                     [&](Move move) { return brute_force_mates(position.after(move), moves); });
}

/// A few pieces round a King at the edge, often with Pawns about to promote or to step twice, and rights to
/// castle.
Position random_small_position(std::mt19937& random) {
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  while (true) {
    Setup setup;
    Board& board = setup.board;
    const Square king =
        below(4) == 0 ? king_home(Colour::Black) : square_at(File{below(8)}, Rank{below(2) * 7});
    const auto near_king = [&] {
      return square_at(File{std::clamp(file_of(king) + below(7) - 3, 0, 7)},
                       Rank{std::clamp(rank_of(king) + below(9) - 4, 0, 7)});
    };
    for (int count = 2 + below(3); count > 0; --count)
      board.put({Colour::White, all_roles[below(5)]}, near_king());
    for (int count = below(3); count > 0; --count)
      board.put({Colour::Black, all_roles[below(2) * below(4)]}, near_king());
    for (const Colour side : both_colours) {
      if (below(3) == 0) board.put({side, Role::Rook}, rook_home(side, both_wings[below(2)]));
      if (below(2) == 0)
        board.put({side, Role::Pawn}, square_at(file_of(near_king()), below(2) == 0 ? Rank2 : Rank7));
    }
    if (const int file = below(21); file < 7) {
      board.put({Colour::White, Role::Pawn}, square_at(File{file}, Rank5));
      board.put({Colour::Black, Role::Pawn}, square_at(File{file + 1}, Rank5));
      setup.en_passant = square_at(File{file + 1}, Rank6);
    }
    board.put({Colour::White, Role::King}, below(3) == 0 ? king_home(Colour::White) : near_king());
    board.put({Colour::Black, Role::King}, king);
    setup.castling = possible_castling(board);
    if (const auto position = Position::from(setup)) return *position;
  }
}

/// With a plain search of its own, so that it is told nothing.
SolverResult by_proof_numbers(const Position& position, Colour attacker, int moves) {
  Budget budget(1'000'000'000);
  MateSearch memory(budget);
  return ProofNumberSearch(memory, budget, attacker).search(position, moves);
}

/// Holds both searches to brute force on each first move, and counts the kinds of key and of try that it met.
void compare_with_brute_force(const Position& position, int moves, std::map<std::string, int>& met) {
  Budget budget(1'000'000'000);
  MateSearch search(budget);
  INFO(to_fen(position.setup()), " in ", moves);
  const SolverResult finding = search.mates_within(position, moves);
  const SolverResult proof = by_proof_numbers(position, position.turn(), moves);
  bool any_key = false;
  for (const Move move : legal_moves(position)) {
    const Position next = position.after(move);
    const bool is_key = brute_force_is_mated(next, moves - 1);
    const SolverResult reply = search.is_mated_within(next, moves - 1);
    if (reply.answer != (is_key ? Answer::Yes : Answer::No) || (move == finding.move() && !is_key))
      FAIL("wrong about ", to_uci(move));
    if (by_proof_numbers(next, position.turn(), moves - 1).answer != reply.answer ||
        (move == proof.move() && !is_key))
      FAIL("proof numbers are wrong about ", to_uci(move));
    if (!is_key && moves > 1 && !reply.move().is_null() &&
        brute_force_mates(next.after(reply.move()), moves - 1))
      FAIL("a false defence");
    any_key |= is_key;
    if (is_stalemate(next)) ++met["stalemate"];
    if (!is_key) continue;
    if (move.kind() == MoveKind::Castling) ++met["castling"];
    if (move.kind() == MoveKind::EnPassant) ++met["en passant"];
    if (move.kind() == MoveKind::Promotion && move.becomes() != Role::Queen) ++met["underpromotion"];
    if (!next.in_check() && !brute_force_mates(next.after(Move{}), moves - 1)) ++met["zugzwang"];
  }
  CHECK(finding.answer == (any_key ? Answer::Yes : Answer::No));
  CHECK(proof.answer == finding.answer);
}

}  // namespace

TEST_CASE("the mate searches agree with brute force on random small positions") {
  std::mt19937 random(1946);
  std::map<std::string, int> met;
  for (int count = 0; count < 3000; ++count) compare_with_brute_force(random_small_position(random), 1, met);
  for (int count = 0; count < 1500; ++count) compare_with_brute_force(random_small_position(random), 2, met);
  for (int count = 0; count < 60; ++count) compare_with_brute_force(random_small_position(random), 3, met);
  for (const char* kind : {"stalemate", "castling", "en passant", "underpromotion", "zugzwang"})
    CHECK_MESSAGE(met[kind] > 0, kind);
}

TEST_CASE("the mate searches agree with brute force at the depth where checks are tried first") {
  std::mt19937 random(1948);
  std::map<std::string, int> met;
  for (int count = 0; count < 6;) {
    const Position position = random_small_position(random);
    if (perft(position, 4) > 12'000) continue;
    compare_with_brute_force(position, 4, met);
    ++count;
  }
}

TEST_CASE("proof numbers agree with the plain search on longer mates, and teach it nothing false") {
  std::mt19937 random(1952);
  std::map<Answer, int> met;
  while (met[Answer::Yes] < 2 || met[Answer::No] < 8) {
    const Position position = random_small_position(random);
    Budget small(20'000);
    MateSearch plain(small);
    const Answer shorter = plain.mates_within(position, 4).answer;
    const Answer answer = plain.mates_within(position, 5).answer;
    if (shorter != Answer::No || answer == Answer::Unknown || met[answer] >= 10) continue;
    INFO(to_fen(position.setup()));
    Budget budget(1'000'000'000);
    MateSearch memory(budget);
    CHECK(ProofNumberSearch(memory, budget, Colour::White).search(position, 5).answer == answer);
    CHECK(memory.mates_within(position, 4).answer == Answer::No);
    CHECK(memory.mates_within(position, 5).answer == answer);
    ++met[answer];
  }
}

TEST_CASE("a search that is shared out finds the same keys, in the same nodes on any number of threads") {
  std::mt19937 random(1950);
  for (int count = 0; count < 40; ++count) {
    const Position position = random_small_position(random);
    const auto keys_and_nodes = [&](unsigned threads, std::uint64_t serial_nodes) {
      Budget budget(1'000'000'000);
      MateSearch search(budget, threads, serial_nodes);
      const Answer any = search.mates_within(position, 4).answer;
      std::vector<Answer> answers = search.which_mate(position, legal_moves(position), 4);
      answers.push_back(any);
      return std::pair(answers, budget.spent());
    };
    const auto shared = keys_and_nodes(3, 0);
    CHECK((shared == keys_and_nodes(1, 0)));
    CHECK((shared.first == keys_and_nodes(1, 1'000'000'000).first));
  }
}

TEST_CASE("a search that runs out of nodes says that it does not know, and learns nothing false") {
  const Position position = test::position_of("1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - -");
  Budget budget(0);
  MateSearch search(budget);
  for (std::uint64_t nodes = 1; nodes < 12; ++nodes) {
    budget.renew(nodes);
    CHECK(search.mates_within(position, 4).answer != Answer::No);
    budget.renew(20 * nodes);
    CHECK(ProofNumberSearch(search, budget, Colour::White).search(position, 4).answer != Answer::No);
  }
  budget.renew(1'000'000);
  CHECK(to_uci(search.mates_within(position, 4).move()) == "a4d7");
}

}  // namespace caxton
