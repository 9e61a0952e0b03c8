#include <doctest/doctest.h>

#include <set>

#include "check/class_set.hpp"
#include "check/movie.hpp"
#include "chess/fen.hpp"
#include "notation/reader.hpp"
#include "notation/writer.hpp"
#include "support/about.hpp"
#include "support/documents.hpp"

namespace caxton {
namespace {

/// The text with its moves in algebraic notation, and its squares and references in brackets.
std::string resolved(const Prose& prose) {
  std::string text;
  for (const Run& run : prose.paragraphs.at(0)) {
    if (const auto* moves = std::get_if<QuotedMoves>(&run.meaning)) {
      text += "[" + write_score(*moves->score, {}) + "]";
    } else {
      text += run.meaning.index() == 0 ? run.text : "<" + run.text + ">";
    }
  }
  return text;
}

const std::string legal_mate =
    "- moves: e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1\n  solution: 1 Bxf7+ Ke7 2 Nd5#\n  answer: ";

}  // namespace

TEST_CASE("the side to move comes from whatever says it") {
  for (const auto& [keys, side] :
       std::vector<std::pair<std::string, Colour>>{{"", Colour::White},
                                                   {"to-move: black", Colour::Black},
                                                   {"goal: Black mates in one", Colour::Black},
                                                   {"solution: 1...Rc1#", Colour::Black},
                                                   {"given: 1...h6", Colour::Black},
                                                   {"given: Kh1, goal: Black mates in one", Colour::White},
                                                   {"moves: Kh8, to-move: white", Colour::White},
                                                   {"moves: Kh1", Colour::Black}}) {
    ABOUT(keys);
    const Examined result = test::examined("- {fen: 2r3k1/5ppp/8/8/8/8/5PPP/6K1, " + keys + "}");
    CHECK(test::faults_of(result.diagnostics).empty());
    CHECK(result.checked.items.at(0).diagram->turn == side);
  }
}

TEST_CASE("an item's faults are each reported at their place") {
  for (const auto& [yaml, faults] :
       test::FaultRows{{"- moves: e4\n  to-move: white\n", "wrong-side 2:12"},
                       {"- fen: k7/8/8/8/8/8/8/K7 b\n  to-move: white\n", "wrong-side 2:12"},
                       {"- fen: k7/8/8/8/8/8/8/K7 w\n  solution: 1...Kb8\n", "wrong-side 2:13"},
                       {"- fen: k7/8/8/8/8/8/8/K7 w K\n", "illegal-position? 1:28"},
                       {"- fen: 8/8/8/3N4/8/8/8/8\n", "illegal-position 1:8"},
                       {"- fen: 8/8/8/3N4/8/8/8/8\n  legal: false\n  marks: reach d5\n", ""},
                       {"- fen: 8/8/8/3N4/8/8/8/8\n  legal: false\n  goal: win\n", "illegal-position 3:9"},
                       {"- moves: e4 e5\n  after: 2\n", "bad-value 2:10"},
                       {"- moves: e4 Ke7\n  goal: fly\n  marks: [wave e4]\n",
                        "illegal-move 1:13, bad-value 2:9, bad-value 3:11"},
                       {"content:\n- example: e4\n", "bad-value 2:12"},
                       {"content:\n- movie:\n    frames:\n    - moves: e4 e5\n    - moves: Nf3 Ke6\n",
                        "illegal-move 5:18"}}) {
    ABOUT(yaml);
    CHECK(test::faults_of(test::examined(yaml).diagnostics) == faults);
  }
}

TEST_CASE("moves in text are found in the item's lines, and other words are left alone") {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {"After 1 BxPch K-K2, White has 2 Kt-Q5 mate.", "After [1. Bxf7+ Ke7], White has [2. Nd5#]."},
           {"Or 6 BxPch, as in the game", "Or [6. Bxf7+], as in the game"},
           {"Better was 5...PxKt, and then 6 QxB", "Better was [5...dxe5], and then [6. Qxg4]"},
           {"He threatens 1...BxP", "He threatens [1...Bxc2]"},
           {"Try `KxB` or @f7, as in {ref 1}", "Try [1. Kxd1] or <f7>, as in <1>"},
           {"In 1924 B. Smith had plan B4; write to a@b4.org \\@e4",
            "In 1924 B. Smith had plan B4; write to a@b4.org @e4"}}) {
    const Examined result = test::examined(legal_mate + text);
    CHECK(test::faults_of(result.diagnostics).empty());
    CHECK(resolved(result.checked.items.at(0).answer) == expected);
  }
}

TEST_CASE("a move in text that fits nowhere is printed as typed, with a warning") {
  const Examined result = test::examined(legal_mate + "Not 1 Q-R8 or 40 K-K2, see {ref x}");
  CHECK(test::faults_of(result.diagnostics) == "illegal-move? 3:17, illegal-move? 3:25, bad-value 3:43");
  CHECK(resolved(result.checked.items.at(0).answer).starts_with("Not 1 Q-R8 or 40 K-K2"));
}

TEST_CASE("running text quotes the items beside it, or the start of a game") {
  const Examined result =
      test::examined("content:\n- text: Try 1 P-Q4, or 2 Kt-KB3 below.\n- figure: e4 e5\n");
  CHECK(resolved(result.checked.blocks.at(0)) == "Try [1. d4], or [2. Nf3] below.");
}

TEST_CASE("a movie's frames cover the game, and none ends between a capture and its recapture") {
  const Score game =
      read_score("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 d4 exd4 Qxd4 Qxd4 Nxd4 Bd7 Nc3 O-O-O", Position()).score;
  const std::vector<std::size_t> ends = frame_ends(game, 5);
  CHECK(ends.size() == 5);
  CHECK(ends.back() == 16);
  CHECK(std::is_sorted(ends.begin(), ends.end(), std::less_equal()));
  for (const std::size_t within_a_trade : {7, 10, 11, 12})
    CHECK(std::count(ends.begin(), ends.end(), within_a_trade) == 0);
  CHECK(frame_ends(game, 99).size() == 16);
}

TEST_CASE("versions differ in order and in disguise, but not where the words would become false") {
  const Examined original = test::examined(R"(
defaults: {goal: mate in 1, fen: 6k1/5ppp/8/8/8/8/8/R5K1 w - -}
exercises:
  - {id: free, solution: Ra8#}
  - {id: coloured, caption: Black is shut in.}
  - {id: placed, caption: "Look at @a8."}
)");
  std::map<std::string, std::set<std::string>> boards;
  std::set<std::string> orders;
  for (const Examined& version : class_set(original, {4, 1, true}, {.engine = "none"})) {
    std::string order;
    for (std::size_t place = 0; place < 3; ++place) {
      const Item& item = version.document.items[place];
      order += item.id;
      boards[item.id].insert(to_fen(*version.checked.items[place].diagram));
      CHECK(item.number == place + 1);
      CHECK(version.checked.items[place].verdict == Verdict::Proved);
    }
    orders.insert(order);
  }
  CHECK(orders.size() == 4);
  CHECK(boards["free"].size() == 4);
  CHECK(boards["coloured"].size() == 2);
  CHECK(boards["placed"].size() == 1);
}

}  // namespace caxton
