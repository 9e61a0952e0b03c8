/// Why a pupil's move is wrong.
#pragma once

#include <array>
#include <cstdint>

#include "base/keywords.hpp"

namespace caxton {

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

}  // namespace caxton
