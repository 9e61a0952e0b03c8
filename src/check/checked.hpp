/// A document after checking: its positions and moves are legal, and each claim has a verdict.
#pragma once

#include <map>

#include "check/play/play_node.hpp"
#include "check/verdict.hpp"
#include "document/document.hpp"
#include "document/goal.hpp"
#include "document/marks/mark.hpp"
#include "document/prose.hpp"
#include "document/twin_change.hpp"

namespace caxton {

struct CheckedFrame {
  Score moves;  ///< The diagram shows the position after them, or before them if the movie says so.
  Prose caption;
  std::vector<Mark> marks;
};

/// One of a question's `choices`.
struct Choice {
  std::string text;  ///< As typed; printed so in a `notation` quiz.
  Move move{};       ///< Null where the text is not one legal move.
  bool right = false;
  Prose words;  ///< Of a choice that is no move.
};

/// What the report and the answer key say about a question.
struct CheckedQuestion {
  Verdict verdict = Verdict::Legal;
  Method method = Method::Rules;
  Effort effort;
  std::optional<Goal> goal;  ///< With the length of a mate filled in; or the one that a bare solution meets.
  /// Every first move known to meet the goal. For an `all …` goal, the whole answer.
  std::vector<Move> keys;

  Colour solver = Colour::White;
  /// The author's tree, completed where it stops short, or else the one that was found. That of a `threat`
  /// starts with the solver on the move. That of an example is the moves from diagram A to diagram B.
  std::optional<Score> solution;
  std::optional<Trade> trade;                  ///< What the solution wins.
  std::optional<bool> yes;                     ///< The answer to a yes-or-no question.
  bool answer_says_so = false;                 ///< The author's answer starts with that Yes or No.
  std::optional<std::vector<Square>> squares;  ///< The answer to a goal that is answered with squares.
  bool has_other_ways = false;                 ///< Those squares are one of several routes or orders.
  std::optional<ByColour<int>> material;       ///< The answer to `count material`.
  std::optional<int> count;                    ///< Of its squares or keys, where that is the answer.
  std::vector<FailedTry> refutations;
  std::vector<Choice> choices;
  bool has_word_choices = false;
  Prose text;  ///< In place of the stipulation.
  Prose hint;
  Prose answer;
  std::vector<Mark> answer_marks;
  std::vector<PlayNode> play;  ///< Only for a web page.
};

/// Problemists number a helpmate from Black's first move.
[[nodiscard]] inline bool is_numbered_from_black(const std::optional<Goal>& goal, const Position& start) {
  return traits_of(goal).starter == Colour::Black && start.turn() == Colour::Black;
}

/// One move of solitaire chess.
struct Guess {
  struct Credit {
    Move move{};
    int points = 0;
  };
  Move move{};
  int par = 0;

  std::vector<Credit> credits;  ///< For other moves that the engine rates as good.
  Move reply{};                 ///< Null after the last move of the game.
  bool is_blunder = false;      ///< It earns nothing, and the par is for a better move.
};

struct CheckedSolitaire {
  std::size_t opening_plies = 0;
  Position start;  ///< After them.
  std::vector<Guess> guesses;
};

struct CheckedItem {
  Verdict verdict = Verdict::Legal;  ///< That of its question, unless something else in it is wrong.
  bool is_refused =
      false;  ///< It has failed, or its verdict is below the one required. A proof copy stamps it.
  CheckedQuestion question;

  /// Absent in a failed item, and in a question with no board. For a game or a movie, the position at its
  /// end.
  std::optional<Setup> diagram;
  bool turn_is_stated = false;  ///< By the author, in the FEN or with `to-move`.
  Move last_move{};             ///< The move that led to the diagram, if it is known.
  std::optional<Score> game;    ///< The score of a game or a movie; else the moves to the diagram, if any.
  /// The score with the diagrams that `diagrams: auto` chose. Null where it is `game` itself.
  std::shared_ptr<const Score> illustrated;
  std::optional<Score> given;
  std::vector<TwinChange> changes;  ///< From the first twin to this one.
  std::vector<Mark> marks;
  std::vector<CheckedFrame> frames;
  std::optional<CheckedSolitaire> solitaire;

  Prose title;
  Prose caption;
  Prose after_caption;
  Prose composer;
  Prose source;  ///< The line made of `players`, `place`, `year`, `source` and `award`.
  /// The remarks of the solution or the game that quote moves or items, by their `Annotation::where.begin`.
  /// The frames of a movie are read as one text, with a space after each. A diagram's caption is among them.
  std::map<std::size_t, Prose> remarks;

  /// Where the question is asked: after the given moves. It may be a teaching position.
  [[nodiscard]] std::optional<Position> asked_position() const {
    if (given) return final_position(*given);
    return diagram ? std::optional(Position::teaching(*diagram)) : std::nullopt;
  }

  /// Null in a failed item that has no score.
  [[nodiscard]] const Score* printed_game() const {
    return illustrated ? illustrated.get() : game ? &*game : nullptr;
  }
};

/// The position that a movie's frame shows, and the move that led to it if there is one.
[[nodiscard]] std::pair<Position, Ply> frame_position(const Item& movie, const CheckedItem& checked,
                                                      std::size_t frame);

struct Checked {
  std::vector<CheckedItem> items;          ///< One for each item of the document.
  std::vector<std::vector<Prose>> blocks;  ///< For each block, one for each of its `texts_of`.
  Prose intro;
};

}  // namespace caxton
