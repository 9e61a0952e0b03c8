#include <doctest/doctest.h>
#include <fmt/format.h>

#include "content/build/publication.hpp"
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

TEST_CASE("a pupil's copy holds no answer") {
  for (const std::string placement : {"none", "separate"}) {
    const CheckedFile file = checked_yaml(fmt::format("answers: {}\n{}", placement, back_rank));
    const Publication publication = publication_of(file.document, file.checked);
    REQUIRE(publication.main.blocks.size() == 1);
    CHECK_FALSE(std::get<ExerciseGroup>(publication.main.blocks[0]).exercises.at(0).answer);
    CHECK(publication.key.has_value() == (placement == "separate"));
  }
}

TEST_CASE("an answer may be a set of squares") {
  CheckedFile file = checked_yaml("notation: algebraic\n" + back_rank);
  file.checked.items.at(0).question.squares = {*parse_square("d8"), *parse_square("e1")};
  CHECK(joined_text(first_answer(publication_of(file.document, file.checked).main).text) == "d8, e1. ");
}

}  // namespace
}  // namespace caxton::test
