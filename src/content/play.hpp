/// What a web page needs to let a reader solve an exercise or step through a game, without knowing the rules.
#pragma once

#include "content/diagram.hpp"
#include "document/flaw.hpp"

namespace caxton {

struct ShownMove {
  std::string squares;  ///< "e2e4", "e7e8n"
  std::string text;     ///< As printed: "1. e4".
  Board after;
};

struct Task {
  enum class Kind : std::uint8_t {
    Moves,    ///< Play from the first turn to an end.
    Journey,  ///< The same with one piece, which need not be picked up.
    MoveSet,  ///< Find every way of the one turn.
    Squares,  ///< Tap all of `squares`.
    Choice,   ///< Pick a `right` one of the question's printed choices.
    Form,     ///< Fill in all the `fields`.
  };
  struct Way {
    ShownMove move;
    std::optional<ShownMove> reply;
    std::optional<std::size_t> next;  ///< Absent where the task is solved.
  };
  struct Miss {
    ShownMove move;
    std::optional<ShownMove> reply;
    Flaw flaw = Flaw::Other;
  };
  /// Its moves are spelled as `ShownMove::squares`. One that is in no list is not possible.
  struct Turn {
    Board board;
    std::optional<Colour> mover;  ///< Absent where the sides do not take turns.
    std::vector<Way> ways;        ///< The key's is the first.
    std::vector<Miss> misses;
    std::vector<std::string> also;  ///< They meet the goal, but no play is stored after them.
    std::vector<std::string> unsettled;
    std::vector<std::string> exposing;  ///< They would leave the King in check.
  };
  struct Field {
    std::vector<std::string> options;  ///< Empty where a number is asked for.
    std::size_t right = 0;             ///< The option, or the number.
  };

  Kind kind = Kind::Moves;
  int points = 1;
  std::vector<ShownMove> given;  ///< They lead from the diagram to the question.
  std::vector<Turn> turns;
  std::vector<Square> squares;
  std::optional<Square> subject;  ///< Of the piece that the squares are asked of.
  std::optional<Piece> placed;    ///< It is drawn on each square that is tapped.
  std::vector<std::size_t> right;
  std::vector<std::string> refutations;  ///< For each printed choice: why it fails, if that is known.
  std::vector<Field> fields;
};

/// The place of a move in a `Replay`.
using StepIndex = std::uint32_t;

/// The moves of a game, with its variations.
struct Replay {
  struct Step {
    ShownMove move;
    std::optional<StepIndex> before;  ///< Absent for a move from the start.
  };
  /// Of a movie.
  struct Frame {
    std::optional<StepIndex> shown;  ///< The move after which its diagram stands.
    StepIndex end = 0;               ///< Past its last move.
  };
  Diagram start;
  std::vector<Step> steps;     ///< Of those that follow one move, the first goes on with its line.
  StepIndex first_quoted = 0;  ///< The steps from here on are only quoted in words, and go on no score.
  std::vector<Frame> frames;
};

}  // namespace caxton
