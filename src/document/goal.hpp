/// What an exercise claims.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/keywords.hpp"
#include "chess/piece.hpp"
#include "chess/square.hpp"

namespace caxton {

enum class GoalKind : std::uint8_t {
  None,
#define PLAYED_GOAL(kind, ...) kind,
#define RULES_GOAL(kind, ...) kind,
#define LESSON_GOAL(kind, ...) kind,
#include "document/goals.def"
};

enum class AnswerShape : std::uint8_t { None, Line, MoveSet, Squares, Spelling, YesOrNo, Balance };

/// Whose moves must reach the goal.
enum class GoalPlayer : std::uint8_t {
  Mover,
  Opponent,   ///< The side to move goes first, and cannot prevent it.
  AfterPass,  ///< The side that waits, if it could move again.
  Both,       ///< Together, as in a helpmate.
};

/// Whether a goal is a result that prose can claim too, and whether "or" can join it to another.
enum class GoalResult : std::uint8_t { None, Alone, Joinable };

/// A row of `goals.def`, which explains its columns.
struct GoalTraits {
  GoalKind kind = GoalKind::None;
  std::string_view name;
  std::string_view phrase;
  int lines = 0;
  AnswerShape answer = AnswerShape::None;
  GoalPlayer player = GoalPlayer::Mover;
  GoalResult result = GoalResult::None;
  std::string_view closing;
  bool is_lesson = false;  ///< A beginner's question, which needs no legal position.

  /// Whether it matters whose turn it is.
  [[nodiscard]] bool has_mover() const { return !is_lesson || answer == AnswerShape::MoveSet; }

  /// Its solution is a line that the side to move starts.
  [[nodiscard]] bool is_played_from_diagram() const {
    return answer == AnswerShape::Line && player != GoalPlayer::AfterPass;
  }
};

[[nodiscard]] std::span<const GoalTraits> all_goals();
[[nodiscard]] const GoalTraits& traits_of(GoalKind kind);

/// Whether a claim of this kind has a number of moves.
[[nodiscard]] constexpr bool counts_moves(GoalKind kind) {
  return kind == GoalKind::Mate || kind == GoalKind::Helpmate || kind == GoalKind::Selfmate;
}

/// What a material goal wins.
enum class Prize : std::uint8_t { Material, Pawn, Exchange, Piece, Rook, Queen, Amount };
inline constexpr auto prize_names = std::to_array<Keyword<Prize>>({{"material", Prize::Material},
                                                                   {"pawn", Prize::Pawn},
                                                                   {"exchange", Prize::Exchange},
                                                                   {"piece", Prize::Piece},
                                                                   {"rook", Prize::Rook},
                                                                   {"queen", Prize::Queen},
                                                                   {"points", Prize::Amount}});

/// A goal without any "or" in it.
struct Claim {
  GoalKind kind = GoalKind::None;
  int count = 0;  ///< The moves of a mate (0 if they are to be found), or the points of `Prize::Amount`.
  Prize prize = Prize::Material;
  std::optional<Square> square;  ///< "all moves of e5"
  std::optional<Wing> wing;      ///< "can castle long"

  std::optional<Square> target;  ///< The end of a route.
  /// Of the piece that a beginner's question is about, as far as its words say.
  std::optional<Role> role;
  std::optional<Colour> colour;

  bool operator==(const Claim&) const = default;
};

struct Goal {
  std::vector<Claim> claims;    ///< One, or several of which each defence must allow one.
  std::optional<Colour> mover;  ///< The side that the words put on the move, if they name one.

  [[nodiscard]] GoalKind kind() const { return claims.front().kind; }
  [[nodiscard]] const GoalTraits& traits() const { return traits_of(kind()); }
};

/// The plain form that reports give: "mate in 2", "win piece".
[[nodiscard]] std::string name_of(const Goal& goal);
/// The full value of what a material claim wins, in Pawns.
[[nodiscard]] int points_of(const Claim& claim);

}  // namespace caxton
