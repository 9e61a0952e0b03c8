#include <doctest/doctest.h>

#include "support/about.hpp"
#include "support/positions.hpp"

namespace caxton {

TEST_CASE("an impossible position is refused, with the reason") {
  for (const auto& [fen, reason] :
       std::vector<std::pair<std::string, std::string>>{{"8/8/8/8/8/8/8/K7", "no King"},
                                                        {"k6k/8/8/8/8/8/8/K7", "2 Kings"},
                                                        {"k6P/8/8/8/8/8/8/K7", "back rank"},
                                                        {"k7/8/8/8/8/8/8/RK6 w", "Black is in check"},
                                                        {"8/8/8/8/8/8/8/Kk6 w", "in check"},
                                                        {"k7/8/8/8/8/8/PPPPPPPP/1QQK4", "promotion"},
                                                        {"k7/8/8/8/8/7B/PPPPPPPP/3K1B2", "promotion"},
                                                        {"k7/2N5/1N6/8/8/8/8/K7 b", "no last move"},
                                                        {"k7/8/8/8/8/8/8/K7 w - e6", "double step"}}) {
    const auto position = Position::from(parse_fen(fen)->setup);
    ABOUT(fen);
    REQUIRE_FALSE(position);
    CHECK(position.error().reason.find(reason) != std::string::npos);
  }
}

TEST_CASE("a bad FEN is refused at the part that is wrong") {
  for (const auto& [fen, part] :
       std::vector<std::pair<std::string, std::string>>{{"k7/8/8/8/8/8/8/K8", "K8"},
                                                        {"k7/8/8/3x4/8/8/8/K7", "x"},
                                                        {"k7/8/8/8/8/8/8/K7 v", "v"},
                                                        {"k7/8/8/8/8/8/8/K7 w KK", "KK"},
                                                        {"k7/8/8/8/8/8/8/K7 w - e9", "e9"},
                                                        {"k7/8/8/8/8/8/8/K7 w - - 0 1 more", "more"}}) {
    CHECK(parse_fen(fen).error().where.of(fen) == part);
  }
}

TEST_CASE(
    "every position of a game is legal and survives a FEN, and the special generators agree with the full "
    "one") {
  std::mt19937 random(7);
  for (int game = 0; game < 40; ++game) {
    Position position;
    for (int ply = 0; ply < 200 && has_legal_move(position); ++ply) {
      const auto again = Position::from(parse_fen(to_fen(position.setup()))->setup);
      REQUIRE(again);
      CHECK(again->setup() == position.setup());
      const MoveList moves = legal_moves(position);
      CHECK(count_legal_moves(position) == std::ssize(moves));
      CHECK(legal_checks(position).size() ==
            moves.where([&](Move move) { return position.after(move).in_check(); }).size());
      const Bitboard victims = position.board().pieces(~position.turn()) & Bitboard::dark();
      const MoveList takings = moves.where([&](Move move) {
        const bool special = move.kind() == MoveKind::Promotion || move.kind() == MoveKind::EnPassant;
        return (special || victims.has(move.to())) && !position.after(move).in_check();
      });
      const ForcingMoves forcing = forcing_moves(position, victims);
      CHECK(std::ranges::is_permutation(forcing.checks, legal_checks(position)));
      CHECK(std::ranges::is_permutation(forcing.captures, takings));
      position = position.after(test::random_move(position, random));
    }
  }
}

}  // namespace caxton
