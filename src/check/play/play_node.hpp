/// What is known of each move that a pupil may try on a board.
#pragma once

#include "base/keywords.hpp"
#include "chess/position.hpp"

namespace caxton {

/// Why a move is wrong.
enum class Flaw : std::uint8_t {
  Other,
  Stalemate,
  Mated,
  NoMate,
  SlowMate,
  Draw,
  Loss,
  NoWin,
  NoGain,
  LosesMaterial,
  Worse,
  NoCheck,
  NoCapture,
  Taken,
  Attacked,
  TooLong,
  Captures,
  DeadEnd
};

/// Their keys in a locale's [screen].
inline constexpr auto flaw_words = std::to_array<Keyword<Flaw>>({{"why-other", Flaw::Other},
                                                                 {"why-stalemate", Flaw::Stalemate},
                                                                 {"why-mated", Flaw::Mated},
                                                                 {"why-no-mate", Flaw::NoMate},
                                                                 {"why-slow-mate", Flaw::SlowMate},
                                                                 {"why-draw", Flaw::Draw},
                                                                 {"why-loss", Flaw::Loss},
                                                                 {"why-no-win", Flaw::NoWin},
                                                                 {"why-no-gain", Flaw::NoGain},
                                                                 {"why-material", Flaw::LosesMaterial},
                                                                 {"why-worse", Flaw::Worse},
                                                                 {"why-no-check", Flaw::NoCheck},
                                                                 {"why-no-capture", Flaw::NoCapture},
                                                                 {"why-taken", Flaw::Taken},
                                                                 {"why-attacked", Flaw::Attacked},
                                                                 {"why-too-long", Flaw::TooLong},
                                                                 {"why-captures", Flaw::Captures},
                                                                 {"why-dead-end", Flaw::DeadEnd}});

/// A position in which the pupil is to move. A legal move that is in none of its lists is not settled.
struct PlayNode {
  struct Way {
    Move move{};
    Move reply{};                     ///< Null if none is played.
    std::optional<std::size_t> next;  ///< Absent where the exercise is solved.
  };
  struct Miss {
    Move move{};
    Move reply{};  ///< Null if none is needed or known.
    Flaw flaw = Flaw::Other;
  };
  Position position;
  std::vector<Way> ways;   ///< At least one, and the key's is the first.
  std::vector<Move> also;  ///< They meet the goal, but no play is stored after them.
  std::vector<Miss> misses;
};

}  // namespace caxton
