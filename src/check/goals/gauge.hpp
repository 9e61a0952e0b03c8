/// Deepens the material search until its answer can be believed, and measures what is really won.
#pragma once

#include "check/goals/inquiry.hpp"
#include "solve/material.hpp"

namespace caxton {

/// A Yes is believed from this depth on, once it has stood for three depths running.
inline constexpr int trusted_depth = 6;
inline constexpr std::uint64_t sounding_nodes = 2'000'000;
/// A gain that only mate explains. Its negative stands for being mated or held to a draw.
inline constexpr int boundless_gain = 24;

struct Sounding {
  Answer answer = Answer::Unknown;  ///< At the last depth that was finished.
  int depth = 0;
  int since = 0;  ///< The depth from which it has not changed.
  Move move{};    ///< How the side to move gets its way.

  /// The answer, if it has stood for three depths running and reaches `least`.
  [[nodiscard]] Answer steady(int least) const {
    return depth >= least && depth - since >= 2 ? answer : Answer::Unknown;
  }
  [[nodiscard]] bool yes() const { return steady(trusted_depth) == Answer::Yes; }
};

struct Reach {
  std::uint64_t nodes = sounding_nodes;  ///< At an effort of 1.
  int deepest = 30;
  int enough = trusted_depth;  ///< A steady Yes at this depth ends the search.
};

[[nodiscard]] Sounding sound(Inquiry& inquiry, const Position& position, const Spoils& spoils,
                             Reach reach = {});

/// The most points that the winner of `spoils` can force within `depth`, counted as they count.
[[nodiscard]] std::optional<int> forced_gain(Inquiry& inquiry, const Position& position, const Spoils& spoils,
                                             int depth);

/// Yes, with the play by which the spoils are taken against the longest resistance.
[[nodiscard]] Opinion gain_shown(Inquiry& inquiry, const Position& position, const Spoils& spoils,
                                 const Sounding& sounding);

/// With the defender to move and a sounding of No: "after 1...Kh8 2. Nxc8 Qxc8 White wins only the Exchange".
[[nodiscard]] std::string describe_shortfall(Inquiry& inquiry, const Trail& trail, const Spoils& spoils,
                                             const Sounding& sounding);

/// The first moves besides `key` that win the spoils about as soon. With `as_much`, only those whose gain is
/// within a slight gap of the key's.
[[nodiscard]] Rivals material_rivals(Inquiry& inquiry, const Trail& root, Move key, const Spoils& spoils,
                                     bool as_much);

}  // namespace caxton
