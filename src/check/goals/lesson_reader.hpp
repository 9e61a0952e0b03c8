/// What the checks of a beginner's questions share: the piece that is meant, and the author's answer.
#pragma once

#include <functional>

#include "check/goals/question_reader.hpp"

namespace caxton {

/// "the Knight on d4"
[[nodiscard]] std::string piece_in_words(const Board& board, Square square);

/// The square of the piece that the claim names, or else of the only one that fits its words. It is written
/// into the checked goal.
[[nodiscard]] std::optional<Square> find_subject(const QuestionInput& question, const Claim& claim,
                                                 CheckedQuestion& checked, Diagnostics& diagnostics);

struct WrittenSquare {
  Square square{};
  std::optional<Role> role;  ///< By its letter: "Nf3".
  TextRange where;
};

/// "e6, f5", "a1-a8-h8", "Nxe6 Nxg7", "none", or only a number.
struct SquareList {
  std::vector<WrittenSquare> squares;
  std::optional<int> number;
};

Result<SquareList, Fault> read_square_list(std::string_view text, Language language);

/// Whether the answer is only a number.
[[nodiscard]] bool is_count(std::string_view text, Language language);

/// As much as an answer says about the material.
struct StatedLead {
  std::optional<Colour> side;
  std::optional<int> points;
};

/// "White by 3", "Black +2", "-2" for the same, "level".
[[nodiscard]] std::optional<StatedLead> read_lead(std::string_view text);

/// What is wrong with an answer, if anything.
using AnswerTest = std::function<std::optional<Fault>(std::string_view answer)>;

/// Holds the solution to the test, and marks the choices that pass it. Without `compare`, only an answer that
/// cannot be read is an error.
void check_lesson_answer(const QuestionInput& question, const AnswerTest& test, bool compare,
                         CheckedQuestion& checked, Diagnostics& diagnostics);

/// A false answer.
[[nodiscard]] Fault wrong_answer(TextRange where, std::string message);

/// Warns of a square that the pupil needs and the crop hides.
void expect_in_crop(const Item& item, std::span<const Square> squares, Diagnostics& diagnostics);

}  // namespace caxton
