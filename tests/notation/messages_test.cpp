#include <doctest/doctest.h>

#include "notation/scores.hpp"

namespace caxton {
namespace {

Fault last_fault(std::string_view text, std::string_view fen = "") {
  const std::vector<Fault> faults = read_score(text, test::start_at(fen)).faults;
  return faults.empty() ? Fault{} : faults.back();
}

TEST_CASE("an illegal move says why") {
  struct Row {
    std::string_view text;
    std::string_view reason;
    std::string_view fen;
  };
  const std::vector<Row> rows{
      {"1. e4 e5 2. Bb5 Nc6 3. Nf3 d6 4. d4 Nxd4", "the Knight is pinned"},
      {"1 P-K4 B-QB4", "the Pawn on K2 is in the way"},
      {"1 P-K4 P-K4 2 Kt-KB3 B-Q4", "Black has no Bishop that reaches Q4"},
      {"1. Nd2", "White's own Pawn on d2 is in the way"},
      {"1. e4 e5 2. e5", "the Pawn on e5 is in the way"},
      {"1. exd3", "there is nothing for the Pawn to take on d3"},
      {"1. e5", "White has no Pawn that reaches e5"},
      {"1. e3e4", "White has no piece on e3"},
      {"1. g1g3", "the Knight on g1 does not reach g3"},
      {"1 BxKt", "White has no Bishop that can take a Knight"},
      {"1 P-K4 P-Q4 2 P-Q5", "it would take the Pawn on Q5, but is not written as a capture"},
      {"1 P-K4 P-Q4 2 PxP e.p.", "no Pawn can be taken en passant there"},
      {"1. e4=Q", "only a Pawn that reaches the last rank is promoted"},
      {"1. e4 d5 2. Bb5+ a6", "Black is in check from the Bishop on b5"},
      {"1. e4 d5 2. Bb5+ --", "Black cannot pass while in check"},
      {"1. f3 e5 2. g4 Qh4# 3. a3", "White is already checkmated"},
      {"1. O-O", "the Bishop on f1 is in the way"},
      {"1 Kt checks", "White has no Knight that gives check"},
      {"Qd1", "White has no Queen", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"},
      {"O-O", "White's King or that Rook has moved", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"},
      {"O-O", "the King would pass over f1, which is attacked", "4kr2/8/8/8/8/8/8/4K2R w K - 0 1"},
      {"O-O", "the King cannot castle out of check", "k3r3/8/8/8/8/8/8/4K2R w K - 0 1"},
      {"Kf1", "the King would be in check on f1", "4kr2/8/8/8/8/8/8/4K2R w K - 0 1"},
      {"e8=K", "a Pawn becomes a Queen, Rook, Bishop or Knight", "8/4P3/7k/8/8/8/8/4K3 w - - 0 1"},
  };
  for (const Row& row : rows) {
    const std::string message = last_fault(row.text, row.fen).message;
    CHECK(message.substr(message.find(": ") + 2) == std::string(row.reason));
  }
}

TEST_CASE("a fault offers a way out, in the author's notation") {
  CHECK(last_fault("1 P-K4 P-K4 2 Kt-B3").message == "\"Kt-B3\" can be Kt-KB3 or Kt-QB3");
  CHECK(last_fault("1 P-K4 P-K4 2 N-B3").message == "\"N-B3\" can be N-KB3 or N-QB3");
  CHECK(last_fault("1. e4 e5 2. Bf4").help == "the nearest legal moves are Bc4, f4 and Ba6");
  CHECK(last_fault("1 P-K4 P-K4 2 Kt-KB3 P-04").help == "did you mean P-Q4?");
  CHECK(last_fault("1. e4 e5 2. Lc4").help.ends_with("set input-language to de or nl"));
  CHECK(last_fault("1. e4 e5 2. Qh5 Nc6 3. Qxf7#").message == "\"Qxf7#\" is not mate: Black can answer Kxf7");
}

}  // namespace
}  // namespace caxton
