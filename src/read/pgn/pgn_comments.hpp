/// Turns what ChessBase and Chess.com put in a game's text into plain words and signs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notation/notation.hpp"

namespace caxton {

/// A `[%tqu]` command of ChessBase, in one of its languages.
struct TrainingQuestion {
  struct Answer {
    std::string move;  ///< "d5e7"
    std::string feedback;
    std::string points;
  };

  std::string question;
  std::string hint;
  std::vector<Answer> answers;  ///< The right one comes first.
  std::size_t offset = 0;       ///< In the plain text.
};

struct PlainGame {
  std::string text;  ///< Each line keeps its number, and each move its column.
  /// The first of the main line, if it is to be asked. Only its question is left in `text`.
  std::optional<TrainingQuestion> asked;
  std::optional<std::size_t>
      lost_sign;  ///< Where the first private character stood that has no meaning here.
};

/// Whether `plain_game` could change anything.
[[nodiscard]] bool has_program_markup(std::string_view game);
/// A training question that is not asked stays as a comment, with its hints and its feedback.
[[nodiscard]] PlainGame plain_game(std::string_view game, bool asks, Language language);

}  // namespace caxton
