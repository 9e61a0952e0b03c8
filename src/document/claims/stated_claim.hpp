/// Finds the sentences of a text that state a task or an outcome, in any language that Caxton prints.
#pragma once

#include "document/goal.hpp"

namespace caxton {

struct StatedClaim {
  enum class Form : std::uint8_t {
    Task,       ///< It says who moves, or counts a mate: "White to play and win", "Mate in two".
    Outcome,    ///< "White wins", "and wins a Rook"
    Label,      ///< "Stalemate", "Winning a piece": a claim after a move, but only a topic in a title.
    Shorthand,  ///< "#2", which in a title may be the exercise's number.
  };
  Form form = Form::Task;
  std::vector<Claim> claims;    ///< Alternatives. None if it only says who is to move.
  std::optional<Colour> mover;  ///< "Black to play"
  std::optional<Colour> side;   ///< Who mates, wins or draws, if the words say.
  TextRange range;              ///< With its full stop or brackets, if it stands alone.
  bool alone = false;           ///< The text still reads well with `range` cut out.
  /// The moves that its paragraph quotes before it or in it. It may be about the position after them.
  std::vector<TextRange> moves;
};

/// In the order of the text. Every word of a claim must be known, so that a threat, a condition, a question,
/// a denial or a story gives none.
[[nodiscard]] std::vector<StatedClaim> stated_claims(std::string_view text);

/// What all the sentences of a question say together: "White to move. Mate in two."
struct StatedTask {
  std::optional<Goal> goal;  ///< Its `mover` is set if the words name a side.
  std::optional<Colour> mover;
  TextRange range;               ///< Of the sentence that gives the goal, or else the mover.
  std::vector<TextRange> spare;  ///< What a printed goal makes needless, in order; see `without_ranges`.
};

/// The task that a title, caption, tag or opening comment sets. `turn` is the side to move, if that is known:
/// "White wins" is then `lose` with Black to move. With `shorthand`, "#2" is a mate in two.
[[nodiscard]] StatedTask stated_task(std::string_view text, std::optional<Colour> turn = {},
                                     bool shorthand = true);

/// The text with these parts cut out, and trimmed.
[[nodiscard]] std::string without_ranges(std::string_view text, std::span<const TextRange> ranges);

}  // namespace caxton
