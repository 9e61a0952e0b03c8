#include <doctest/doctest.h>

#include "compose/variation.hpp"
#include "support/about.hpp"
#include "support/documents.hpp"

namespace caxton {
namespace {

const std::string morphy_two_mover = "- fen: kbK5/pp6/1P6/8/8/8/8/R7 w\n  ";
const std::string rook_fork = "- fen: 2r3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w\n  ";
const std::string back_rank_for_black = "- fen: 3r2k1/5ppp/8/8/8/8/5PPP/6K1";

/// The verdict of the first item, and all codes; that of a note with a tilde.
std::string ruling_on(const std::string& yaml) {
  const CheckedFile result = test::checked_yaml(yaml);
  std::string text(keyword_for(verdict_words, result.summaries.at(0).verdict));
  for (const Diagnostic& found : result.diagnostics.all())
    text += " " + std::string(name_of(found.code)) + (found.severity == Severity::Note ? "~" : "");
  return text;
}

void check_rulings(const std::string& start, const test::FaultRows& rows) {
  for (const auto& row : rows) {
    ABOUT(row.first);
    CHECK(ruling_on(start + row.first) == row.second);
  }
}

std::string first_message(const std::string& yaml) {
  const Diagnostic found = test::checked_yaml(yaml).diagnostics.all().at(0);
  return found.message + " / " + found.help;
}

}  // namespace

TEST_CASE("sentences, signs and results are held to a mate") {
  check_rulings(morphy_two_mover + "goal: mate in 2\n  ",
                {{"caption: White to play and mate in two.", "proved"},
                 {"caption: White wins.", "proved"},
                 {"caption: Black hoped to mate in three.", "proved"},
                 {"title: Stalemate", "proved"},
                 {"solution: 1. Ra6 {and mates in one} bxa6 2. b7# 1-0", "proved"},
                 {"solution: 1. Ra6 (1. Rxa7+? Bxa7 {Black wins}) bxa6 2. b7#", "proved"},
                 {"caption: White mates in three.", "failed wrong-text"},
                 {"caption: Black to play.", "failed wrong-text"},
                 {"title: Matt in 1", "failed wrong-text"},
                 {"caption: Juegan las blancas y hacen tablas.", "failed wrong-text"},
                 {"caption: Les Noirs gagnent.", "failed wrong-text"},
                 {"hint: Il Bianco dà matto in tre mosse.", "failed wrong-text"},
                 {"answer: Wit wint de dame.", "failed wrong-text"},
                 {"caption: As pretas ganham.", "failed wrong-text"},
                 {"caption: Мат в 3 хода.", "failed wrong-text"},
                 {"solution: 1. Ra6 {Black wins.}", "failed wrong-text"},
                 {"solution: 1. Ra6 =", "failed wrong-text"},
                 {"solution: 1. Ra6 and draws", "failed wrong-text"},
                 {"solution: 1. Ra6 bxa6 2. b7# 0-1", "failed wrong-text"}});
}

TEST_CASE("a prize in words is one that is won") {
  check_rulings(rook_fork + "goal: win material\n  solution: 1. Ne7+ Kf8 2. Nxc8",
                {{" and wins a Rook", "supported"},
                 {" +-", "supported"},
                 {" and wins the Queen", "failed wrong-text"},
                 {" and mates in two", "failed wrong-text"},
                 {"\n  answer: 1. Ne7+ wins the Queen.", "failed wrong-text"}});
}

TEST_CASE("a game's result is held to a mate on the board") {
  CHECK(ruling_on("content:\n- game: {moves: f3 e5 g4 Qh4# 1-0}") == "failed wrong-text");
  CHECK(ruling_on("content:\n- game: {moves: f3 e5 g4 1-0}") == "legal");
}

TEST_CASE("with no goal, a sentence is the goal, gives the side and leaves the caption") {
  const CheckedFile result =
      test::checked_yaml(back_rank_for_black + "\n  caption: Black to play and mate in one. Look closely.");
  CHECK(result.diagnostics.all().empty());
  const CheckedItem& checked = result.checked.items.at(0);
  CHECK(checked.verdict == Verdict::Proved);
  CHECK(checked.question.solver == Colour::Black);
  CHECK(result.document.items.at(0).question().goal.text().value == "mate in 1");
  CHECK(plain_text(checked.caption) == "Look closely.");

  CHECK(ruling_on(rook_fork + "caption: White mates in two.") == "failed goal-not-met");
  CHECK(ruling_on(rook_fork + "caption: White mates in two.\n  goal: none") == "legal");
  CHECK(ruling_on("- moves: e4 e5\n  caption: White to play and draw.") == "legal unverified~");
}

TEST_CASE("an answer that is only moves is the solution") {
  check_rulings(back_rank_for_black + " b\n  ", {{"goal: mate in 1\n  answer: Rd1#", "proved"},
                                                 {"answer: 1...Rd1#", "proved"},
                                                 {"goal: mate in 1\n  answer: Rd2", "failed goal-not-met"},
                                                 {"goal: mate in 1\n  answer: Rc1#", "failed illegal-move"},
                                                 {"goal: mate in 1\n  answer: The Rook does it.", "proved"},
                                                 {"goal: none\n  answer: Rd2", "legal"},
                                                 {"answer: d8", "legal"},
                                                 {"answer: Rd2, Rd3", "legal"}});
}

TEST_CASE("a solution with no goal is a short mate before it is a gain, and fails if it is a blunder") {
  const CheckedFile key_only = test::checked_yaml("- {fen: 8/p7/2Q5/8/7k/2R1K3/8/8 w, solution: Kf4}");
  CHECK(name_of(*key_only.summaries.at(0).goal) == "mate in 2");
  CHECK(ruling_on("- {fen: 3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w, solution: Rc7}") == "failed goal-not-met");
  CHECK(ruling_on("- {fen: 7k/8/5K2/8/8/8/8/6Q1 w, solution: Qg6}") == "failed goal-not-met");
}

TEST_CASE("messages point to the other side, and never suggest another claim") {
  const auto says = [](const std::string& yaml, std::string_view words) {
    return first_message(yaml).find(words) != std::string::npos;
  };
  CHECK(says(back_rank_for_black + " w\n  solution: Rd1#", "it would be legal for Black"));
  CHECK(says(back_rank_for_black + " w\n  goal: mate in 1", "it would work for Black"));
  CHECK(says(morphy_two_mover + "goal: maet in 2", "did you mean \"mate in 2\"?"));
  CHECK(!says(morphy_two_mover + "goal: selfmate in 2", "did you mean"));
  CHECK(!says("- {fen: 7k/8/5K2/8/8/8/8/6Q1 w, goal: mate in 1, solution: Qg6#}", "write Qg6"));
}

TEST_CASE("a key that shows, and a repeated exercise, are notes") {
  check_rulings(morphy_two_mover + "goal: mate in 2\n  ",
                {{"caption: Morphy found Ra6.", "proved leak~"},
                 {"marks: [arrow a1 a6]", "proved leak~"},
                 {"hint: Try Ra6.", "proved"},
                 {"\n" + morphy_two_mover + "goal: mate", "proved same-position~"},
                 {"\n" + morphy_two_mover + "goal: all checks", "proved"}});
}

TEST_CASE("a varied exercise keeps its words true") {
  const auto varies = [](const std::string& keys, Symmetry symmetry) {
    const CheckedFile result = test::checked_yaml(morphy_two_mover + "goal: mate in 2\n  " + keys);
    return varied(result.document.items.at(0), result.checked.items.at(0), symmetry).has_value();
  };
  constexpr Symmetry mirror{.mirrored = true};
  constexpr Symmetry swap{.swapped = true};
  CHECK(varies("solution: 1. Ra6 and wins", swap));
  CHECK(varies("solution: 1. Ra6 and White wins", mirror));
  CHECK(!varies("solution: 1. Ra6 and White wins", swap));
  CHECK(!varies("caption: Чёрные в углу.", swap));
  CHECK(!varies("caption: Schau nach links.", swap));
  CHECK(!varies("caption: Смотрите налево.", mirror));
  CHECK(!varies("caption: The b-pawn decides.", mirror));
}

}  // namespace caxton
