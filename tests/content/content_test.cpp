#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "content/nodes/publication.hpp"
#include "support/documents.hpp"

namespace caxton::test {
namespace {

const std::string back_rank = "exercises:\n  - {fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w, goal: mate in 1}\n";

std::string joined_text(const Text& text) {
  std::string whole;
  for (const Inline& part : text) whole += part.text;
  return whole;
}

const AnswerNode& first_answer(const Content& content) {
  return std::get<KeyNode>(content.blocks.back()).sections.at(0).answers.at(0);
}

TEST_CASE("content has its moves in the output's notation, and its phrases in its language") {
  const CheckedFile file = checked_yaml("language: de\nnotation: algebraic\n" + back_rank);
  const Content content = publication_of(file.document, file.checked).main;
  const ExerciseNode& exercise = std::get<ExerciseGroup>(content.blocks.at(0)).exercises.at(0);
  CHECK(joined_text(exercise.questions.at(0).stipulation).starts_with("Weiß"));
  CHECK(exercise.board.alt_text.find("Turm d1") != std::string::npos);
  CHECK(joined_text(first_answer(content).text).find("Td8#") != std::string::npos);
  CHECK(exercise.answer_anchor == first_answer(content).anchor);
  CHECK(exercise.tag < exercise.board.tag);
  CHECK(exercise.board.tag < first_answer(content).tag);
}

std::string answer_to(const std::string& keys, const std::string& top = "") {
  const CheckedFile file =
      checked_yaml(fmt::format("notation: algebraic\n{}exercises:\n  - {{{}}}\n", top, keys));
  return std::string(
      trimmed(joined_text(first_answer(publication_of(file.document, file.checked).main).text)));
}

TEST_CASE("the key says what is won, and explains only what is certain") {
  const std::string fork = "fen: 2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w, solution: Ne7+";
  CHECK(answer_to(fork) == "1. Ne7+ and wins the Queen.");
  CHECK(answer_to("fen: r1q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/R5K1 w, solution: Ne7+") ==
        "1. Ne7+ and wins the Queen for a Knight.");
  CHECK(answer_to("fen: 1r4k1/p4ppp/1p1r4/8/8/1P2B2P/P4PP1/2R1R1K1 w, solution: Bf4")
            .starts_with("1. Bf4 and wins the Exchange"));
  CHECK(answer_to(fork + ", explain: true").ends_with(". The Knight forks King and Queen."));
  CHECK(answer_to(fork, "explain: true\nlanguage: de\ninput-language: en\n")
            .ends_with("Der Springer greift den König und die Dame zugleich an."));
  CHECK(answer_to(fork + ", explain: false", "explain: true\n") == answer_to(fork));
  CHECK(answer_to(fork + ", goal: none, explain: true") == "1. Ne7+.");
  CHECK(answer_to("fen: 4k3/p4ppp/8/4q3/8/8/P4PPP/R4K2 w -, solution: Re1 Qxe1+ Kxe1, explain: true")
            .ends_with("The Rook pins the Queen to the King."));
  CHECK(answer_to("fen: 8/3k3q/6p1/8/8/8/5PP1/R5K1 w, solution: Ra7+ Ke6 Rxh7, explain: true")
            .ends_with("The Rook skewers King and Queen."));
}

TEST_CASE("a helpmate starts with Black, and is numbered so") {
  CHECK(answer_to("fen: 4nK2/3k1P2/3pN3/3P4/8/8/8/8, goal: h#2") == "1. Kc8 fxe8=R+ 2. Kd7 Rd8#.");
}

TEST_CASE("a pupil's copy holds no answer") {
  for (const std::string placement : {"none", "separate"}) {
    const CheckedFile file = checked_yaml(fmt::format("answers: {}\n{}", placement, back_rank));
    const Publication publication = publication_of(file.document, file.checked);
    REQUIRE(publication.main.blocks.size() == 1);
    CHECK_FALSE(std::get<ExerciseGroup>(publication.main.blocks[0]).exercises.at(0).answers.size());
    CHECK(publication.key.has_value() == (placement == "separate"));
  }
}

ExerciseNode first_exercise(const std::string& yaml, Medium medium) {
  const CheckedFile file = checked_yaml(yaml);
  return std::get<ExerciseGroup>(publication_of(file.document, file.checked, medium).main.blocks.at(0))
      .exercises.at(0);
}

std::multiset<ExercisePart> parts_of(const ExerciseNode& exercise) {
  std::multiset<ExercisePart> parts;
  for (const ExerciseLine& line : exercise.order) parts.insert(line.parts.begin(), line.parts.end());
  return parts;
}

TEST_CASE("a web page refutes a wrong `save` with the capture that gains") {
  const ExerciseNode exercise =
      first_exercise("- {white: Nd4 Rh1, black: Rd8 Pg5, goal: save d4}", Medium::Web);
  const std::vector<Task::Miss>& misses = exercise.questions.at(0).task->turns.at(0).misses;
  const auto miss =
      std::ranges::find(misses, "h1h4", [](const Task::Miss& each) { return each.move.squares; });
  REQUIRE(miss != misses.end());
  CHECK(miss->reply.value().squares == "g5h4");
}

TEST_CASE("an exercise has the same parts on paper and on a screen") {
  const std::string starred =
      "answers: inline\nexercises:\n  - {fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w, goal: mate in 1, difficulty: 2, "
      "points: 3}\n";
  for (const std::string layout : {"quiz", "problem"}) {
    const std::string yaml = fmt::format("style: {{exercises: {{layout: {}}}}}\n{}", layout, starred);
    const ExerciseNode paper = first_exercise(yaml, Medium::Paper);
    const ExerciseNode web = first_exercise(yaml, Medium::Web);
    CHECK(parts_of(paper) == parts_of(web));
    CHECK(parts_of(web).count(ExercisePart::Stars) == 1);
    CHECK(parts_of(web).count(ExercisePart::PieceCount) == (layout == "problem" ? 1 : 0));
    CHECK(web.stars == "★★☆☆☆");
    CHECK(web.piece_count == "(5 + 4)");
  }
}

TEST_CASE("an answer may be a set of squares") {
  const CheckedFile file = checked_yaml("notation: algebraic\nexercises: [{white: Na1, goal: reach of a1}]");
  CHECK(joined_text(first_answer(publication_of(file.document, file.checked).main).text) == "b3, c2. ");
}

}  // namespace
}  // namespace caxton::test
