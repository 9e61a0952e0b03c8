/// Deepens the material search until its answer can be believed, and measures what is really won.
#pragma once

#include "check/provers/inquiry.hpp"
#include "solve/material/material.hpp"

namespace caxton {

/// A Yes is believed from this depth on, once it has stood for three depths running.
inline constexpr int trusted_depth = 6;
inline constexpr std::uint64_t sounding_nodes = 1'000'000;
inline constexpr std::uint64_t side_question_nodes = sounding_nodes / 3;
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

[[nodiscard]] Sounding sound(Inquiry& inquiry, const Position& position, const MaterialTarget& spoils,
                             Reach reach = {});

/// The answer at just this depth.
[[nodiscard]] Sounding sound_at(Inquiry& inquiry, const Position& position, const MaterialTarget& spoils,
                                int depth);

/// The most points that the winner of `spoils` can force within `depth`, counted as they count.
[[nodiscard]] std::optional<int> forced_gain(Inquiry& inquiry, const Position& position,
                                             const MaterialTarget& spoils, int depth);

/// What another first move must win to be a rival: the spoils, or within a slight gap of what the key wins.
enum class Rivalry : std::uint8_t { AnyGain, AsMuchAsKey };

/// Measures the moves of one exercise against its spoils.
class Gauge {
 public:
  Gauge(Inquiry& inquiry, const MaterialTarget& spoils) : inquiry_(inquiry), spoils_(spoils) {}

  /// With the usual reach, and only once for each position.
  Sounding sound(const Position& position);
  /// The first moves besides `key` that win about as soon.
  Rivals rivals(const Trail& root, Move key, Rivalry rivalry);

 private:
  int least_rival_gain(const Position& keyed, int depth);

  Inquiry& inquiry_;
  MaterialTarget spoils_;
  std::map<PositionKey, Sounding> soundings_;
};

}  // namespace caxton
