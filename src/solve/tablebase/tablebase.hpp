/// The interface to endgame tables. The fifty-move rule plays no part in their results.
#pragma once

#include <optional>

#include "chess/position.hpp"

namespace caxton {

/// Win, draw or loss, in rising order.
enum class Wdl : std::int8_t { Loss = -1, Draw = 0, Win = 1 };

/// The same result for the other side.
constexpr Wdl operator-(Wdl wdl) { return static_cast<Wdl>(-static_cast<int>(wdl)); }

/// For the side to move.
struct ProbeResult {
  Wdl wdl = Wdl::Draw;
  std::optional<int> dtm;  ///< Distance to mate in plies. None for a draw, or if the table does not store it.

  /// Whether the result is `wanted`, a win or a loss, with mate in at most `moves` of the winner's. Nothing
  /// if that depends on a distance that is not known.
  [[nodiscard]] std::optional<bool> is_within(Wdl wanted, int moves) const {
    if (wdl != wanted) return false;
    return dtm ? std::optional((*dtm + 1) / 2 <= moves) : std::nullopt;
  }
  bool operator==(const ProbeResult&) const = default;
};

/// Any number of threads may probe at once.
class Tablebase {
 public:
  virtual ~Tablebase() = default;

  /// If a position is covered, so is every position that can follow it.
  [[nodiscard]] virtual bool covers(const Position& position) const = 0;
  /// The position must be covered, as for the functions below.
  [[nodiscard]] virtual ProbeResult probe(const Position& position) = 0;
  /// The result alone, which may cost less.
  [[nodiscard]] virtual Wdl wdl(const Position& position) { return probe(position).wdl; }
  /// Whether the position is a cursed win or a blessed loss: the fifty-move rule draws it even with the clock
  /// at 0. No ending of up to four pieces has one.
  [[nodiscard]] virtual bool is_cursed(const Position& /*position*/) { return false; }
  /// Whether even the first call of `wdl` is quick. It does not depend on what is cached.
  [[nodiscard]] virtual bool is_quick(const Position& /*position*/) const { return true; }
  /// Differs between tablebases that cover different positions.
  [[nodiscard]] virtual std::string identity() const { return {}; }

  /// The result of `move` for the side that plays it.
  [[nodiscard]] Wdl wdl_of_move(const Position& position, Move move) { return -wdl(position.after(move)); }
  /// The same with its distance.
  [[nodiscard]] ProbeResult probe_move(const Position& position, Move move);
  /// A move that keeps the result, or the null move if there is no legal one. Where distances are known it is
  /// the quickest win or the slowest loss. Where they are not, a series of best moves may never mate.
  [[nodiscard]] virtual Move best_move(const Position& position);
};

}  // namespace caxton
