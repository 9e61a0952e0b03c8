#include "check/claim_rows.hpp"

using namespace caxton;
using namespace caxton::test;

TEST_CASE("a list holds exactly the moves asked for") {
  const std::string fen = "3k4/8/8/1n2pP2/8/3N4/8/R3K3 w Q e6";
  check_claims({
      {{fen, "all checks", "Ra8+"}, "proved"},
      {{fen, "all captures", "fxe6, Nxe5"}, "proved"},
      {{fen, "all captures", "Nxe5"}, "failed goal-not-met", "leaves out fxe6"},
      {{fen, "all captures", "Nxe5 fxe6 Nc5"}, "failed goal-not-met", "\"Nc5\" is not a capture"},
      {{fen, "all captures", "Nxe5 fxe6 Nxe5"}, "proved bad-value", "twice"},
      {{fen, "all captures of e5", "Nxe5 fxe6"}, "proved"},
      {{fen, "all moves of f5", "f6 fxe6"}, "proved"},
      {{fen, "all moves of b5"}, "failed wrong-side"},
      {{fen, "all moves of h4"}, "failed bad-value"},
      {{fen, "all mates", "none"}, "proved"},
      {{fen, "all checks", "none"}, "failed goal-not-met"},
      {{fen, "all checks", "", {"Ra7", "Ra8", "Ke2"}}, "proved"},
      {{fen, "all moves", "", {"Ra8", "Ke2"}}, "failed second-solution"},
  });
  CHECK(check_asked({fen, "all captures"}).keys() == "d3e5 f5e6");
}

TEST_CASE("a yes-or-no answer must be right") {
  const std::string guarded = "4k3/8/8/8/2b5/8/8/R3K2R w";
  check_claims({
      {{guarded, "can castle", "yes"}, "proved"},
      {{guarded, "can castle short", "Yes"}, "failed goal-not-met", "attacked square"},
      {{guarded, "is check", "No."}, "proved"},
      {{guarded, "is check", "perhaps"}, "failed bad-value"},
      {{guarded, "is check", "b", {"yes", "no"}}, "proved"},
      {{"R5k1/5ppp/8/8/8/8/8/6K1 b", "is checkmate", "yes"}, "proved"},
      {{"R5k1/5pp1/8/8/8/8/8/6K1 b", "is checkmate", "yes"}, "failed goal-not-met", "1...Kh7"},
      {{"k7/2Q5/2K5/8/8/8/8/8 b", "is stalemate", "no"}, "failed goal-not-met"},
  });
  CHECK(check_asked({guarded, "can castle long"}).question.yes == true);
}

TEST_CASE("a notation quiz has one shortest spelling") {
  const std::string start(start_fen);
  check_claims({
      {{start, "notation", "Nf3", {"Kt-B3", "Kt-KB3", "KKt-KB3"}}, "proved"},
      {{start, "notation", "Nf3", {"Kt-B3", "Kt-QB3"}}, "failed goal-not-met"},
      {{start, "notation", "Nf3", {"KKt-B3", "Kt-KB3"}}, "failed second-solution"},
      {{start, "notation", "Nf3"}, "failed bad-value"},
  });
  CHECK(check_asked({start, "notation", "Nf3", {"Ngf3", "Nf3"}}).question.choices[1].right);
}

TEST_CASE("exactly one choice meets the goal") {
  const std::string fen = "6k1/5ppp/8/8/8/8/8/R3R1K1 w";
  check_claims({
      {{fen, "mate in 1", "", {"Ra7", "Ra8", "Re7"}}, "proved"},
      {{fen, "mate in 1", "(b)", {"Ra7", "Ra8", "Re7"}}, "proved"},
      {{fen, "mate in 1", "", {"Re8", "Ra8"}}, "failed second-solution"},
      {{fen, "mate in 1", "", {"Re7", "Ra7"}}, "failed goal-not-met"},
      {{fen, "mate in 1", "Re8#", {"Re7", "Ra8"}}, "failed goal-not-met", "not one of the choices"},
      {{fen, "mate in 1", "", {"Ra8", "Qa7"}}, "failed illegal-move"},
      {{fen, "mate in 1", "", {"Ra8", "Ra8#"}}, "failed bad-value"},
  });
}
