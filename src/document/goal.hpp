/// What an exercise claims.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/keywords.hpp"
#include "chess/board.hpp"
#include "document/marks/mark.hpp"

namespace caxton {

enum class GoalKind : std::uint8_t {
  None,
#define PLAYED_GOAL(kind, ...) kind,
#define RULES_GOAL(kind, ...) kind,
#define LESSON_GOAL(kind, ...) kind,
#include "document/goals.def"
};

/// A `MoveSet` needs all its moves, and `AnyMove` one of them.
enum class AnswerShape : std::uint8_t { None, Line, MoveSet, AnyMove, Squares, Spelling, YesOrNo, Balance };

enum class TacticKind : std::uint8_t {
  Fork,
  Pin,
  Skewer,
  Discovery,
  DoubleCheck,
  BackRankMate,
  SmotheredMate,
  Promotion,
  Sacrifice,
  FreePiece,  ///< Nothing guards it.
  Exchange,   ///< A piece is taken by a lesser one.
};

/// Whose moves must reach the goal.
enum class GoalPlayer : std::uint8_t {
  Mover,
  Opponent,   ///< The side to move goes first, and cannot prevent it.
  AfterPass,  ///< The side that waits, if it could move again.
  Both,       ///< Together, as in a helpmate.
};

/// What the solver plays for. A problem such as a helpmate has no aim that a game could have.
enum class GoalAim : std::uint8_t { None, Win, Gain, Draw, Safety, Best };

/// Whether its claim has a number of moves. One that is optional is found, if it is left out.
enum class GoalLength : std::uint8_t { None, Optional, Required };

/// What the square, the role and the colour of its claim stand for.
enum class GoalSubject : std::uint8_t {
  MovingPiece,
  StandingPiece,  ///< One of either side that others bear on. The words must name it.
  EnemyPiece,     ///< The same, and its opponent moves.
  OwnPiece,       ///< The same, and its own side moves.
  NewPiece,       ///< One that is to be put on the board.
  Side,           ///< All the pieces of a colour, or of both.
  Square,         ///< A marked one, which needs no position.
};

/// A row of `goals.def`, which explains its first columns.
struct GoalTraits {
  GoalKind kind = GoalKind::None;
  std::string_view name;
  std::string_view phrase;
  int lines = 0;
  AnswerShape answer = AnswerShape::None;
  bool is_lesson = false;  ///< A beginner's question, which needs no legal position.
  GoalAim aim = GoalAim::None;
  GoalPlayer player = GoalPlayer::Mover;
  GoalLength length = GoalLength::None;
  std::optional<Colour> starter;    ///< Who moves first by convention.
  bool by_any_means = false;        ///< It does not say how its aim is reached.
  bool asks_tables = false;         ///< Its judge believes the endgame tables, which count no fifty moves.
  std::string_view closing;         ///< The phrase after a solution that does not end the game.
  std::optional<TacticKind> means;  ///< By which its gain must be made.
  GoalSubject subject = GoalSubject::MovingPiece;
  std::string_view link = "of";      ///< Between its name and its subject, or after a new piece.
  MarkKind mark = MarkKind::Circle;  ///< Shows the squares of its answer. Arrows go through them in turn.
  std::array<GoalKind, 2> alike{};   ///< Goals that ask the same in other words.
  bool is_countable = false;         ///< "How many?" can ask for the size of its answer.
  bool needs_kings = true;           ///< Unless it is a lesson.

  /// Whether prose can claim it too.
  [[nodiscard]] bool is_outcome() const {
    return aim == GoalAim::Win || aim == GoalAim::Gain || aim == GoalAim::Draw;
  }
  /// Whether "or" can join it to another.
  [[nodiscard]] bool is_joinable() const { return is_outcome() && player == GoalPlayer::Mover && !means; }
  /// Whether its solution tells how the position stands.
  [[nodiscard]] bool has_result() const { return is_outcome() || aim == GoalAim::Best; }

  /// Whether it matters whose turn it is.
  [[nodiscard]] bool has_mover() const { return !is_lesson || lists_moves(); }
  /// Its solution is moves that are all played from the diagram.
  [[nodiscard]] bool lists_moves() const {
    return answer == AnswerShape::MoveSet || answer == AnswerShape::AnyMove;
  }
  /// Whether its words must say which piece it is about.
  [[nodiscard]] bool names_piece() const {
    return subject == GoalSubject::StandingPiece || subject == GoalSubject::EnemyPiece ||
           subject == GoalSubject::OwnPiece;
  }

  /// Its solution is a line that the side to move starts.
  [[nodiscard]] bool is_played_from_diagram() const {
    return answer == AnswerShape::Line && player != GoalPlayer::AfterPass;
  }
  /// The side to move plays a line against a defence.
  [[nodiscard]] bool is_movers_line() const {
    return answer == AnswerShape::Line && player == GoalPlayer::Mover;
  }
};

[[nodiscard]] std::span<const GoalTraits> all_goals();
[[nodiscard]] const GoalTraits& traits_of(GoalKind kind);

/// Whether a claim of this kind has a number of moves.
[[nodiscard]] inline bool counts_moves(GoalKind kind) { return traits_of(kind).length != GoalLength::None; }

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
  bool is_safe = false;     ///< "give a safe check"
  bool is_counted = false;  ///< "How many?"

  [[nodiscard]] const GoalTraits& traits() const { return traits_of(kind); }
  bool operator==(const Claim&) const = default;
};

struct Goal {
  std::vector<Claim> claims;    ///< One, or several of which each defence must allow one.
  std::optional<Colour> mover;  ///< The side that the words put on the move, if they name one.
  bool has_set_play = false;    ///< The star of "h#2*".

  [[nodiscard]] GoalKind kind() const { return claims.front().kind; }
  [[nodiscard]] const GoalTraits& traits() const { return traits_of(kind()); }
  /// One claim that counts its moves, such as "#2" or "h=3".
  [[nodiscard]] bool is_problem() const;
  [[nodiscard]] bool has(GoalKind sought) const {
    return std::ranges::count(claims, sought, &Claim::kind) > 0;
  }
};

/// No goal has the traits of the goal `none`.
[[nodiscard]] const GoalTraits& traits_of(const std::optional<Goal>& goal);
/// Whether there is a goal, and it is not `none`.
[[nodiscard]] bool claims_something(const std::optional<Goal>& goal);

/// The pieces that fit all that its words say of its subject.
[[nodiscard]] Bitboard pieces_named(const Claim& claim, const Board& board);

/// The plain form that reports give: "mate in 2", "win piece".
[[nodiscard]] std::string name_of(const Goal& goal);
/// The full value of what a material claim wins, in Pawns.
[[nodiscard]] int points_of(const Claim& claim);

}  // namespace caxton
