/// What an exercise claims, and the words for it.
#pragma once

#include <vector>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "chess/square.hpp"

namespace caxton {

enum class GoalKind : std::uint8_t {
  None,
  Mate,
  Material,
  Win,
  Draw,
  Lose,
  BestMove,
  Stalemate,
  PerpetualCheck,
  Defend,
  Threat,
  AllMoves,
  AllCaptures,
  AllChecks,
  AllMates,
  Notation,
  IsCheck,
  IsCheckmate,
  IsStalemate,
  CanCastle,
};

/// The answer is a set of moves from one position.
constexpr bool is_list(GoalKind kind) { return kind >= GoalKind::AllMoves && kind <= GoalKind::AllMates; }
/// The answer is yes or no.
constexpr bool is_question(GoalKind kind) { return kind >= GoalKind::IsCheck; }

/// What a material goal wins.
enum class Prize : std::uint8_t { Material, Pawn, Exchange, Piece, Rook, Queen, Amount };

/// A goal without any "or" in it.
struct Claim {
  GoalKind kind = GoalKind::None;
  int count = 0;  ///< The moves of a mate (0 if they are to be found), or the points of `Prize::Amount`.
  Prize prize = Prize::Material;
  std::optional<Square> square;  ///< "all moves of e5"
  std::optional<Wing> wing;      ///< "can castle long"

  bool operator==(const Claim&) const = default;
};

struct Goal {
  std::vector<Claim> claims;    ///< One, or several of which each defence must allow one.
  std::optional<Colour> mover;  ///< The side that the words put on the move, if they name one.

  [[nodiscard]] GoalKind kind() const { return claims.front().kind; }
};

/// Reads a goal as people say it: "mate in 2", "#2", "Black to play and win a piece".
Result<Goal, Fault> parse_goal(std::string_view text);
/// The plain form that reports give: "mate in 2", "win piece".
[[nodiscard]] std::string name_of(const Goal& goal);
/// The full value of what a material claim wins, in Pawns.
[[nodiscard]] int points_of(const Claim& claim);

}  // namespace caxton
