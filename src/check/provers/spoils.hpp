/// What a line of play takes and gives up, what that is called, and whether it only goes round.
#pragma once

#include "check/verdict.hpp"
#include "document/goal.hpp"
#include "solve/material/material.hpp"

namespace caxton {

/// The captures of a line, from the winner's side. A promotion is no capture, and adds nothing.
struct Spoils {
  /// A piece that the winner promotes and then loses counts as the Pawn that it was.
  Trade trade{};
  bool winner_promotes = false;  ///< The new piece is still on the board.
  bool loser_promotes = false;

  [[nodiscard]] int points() const;
  /// Whether the prize of a material claim is among them. A Pawn is the prize only where nothing greater is
  /// won, and "a piece" may be any piece above a Pawn.
  [[nodiscard]] bool include(const Claim& claim) const;
  /// Whether they have a piece of the kind that the claim names, or else its points, whatever was given for
  /// it.
  [[nodiscard]] bool have_kind_of(const Claim& claim) const;
  /// The greatest prize that they include, whatever it has cost.
  [[nodiscard]] Claim greatest_prize() const;
};

/// How many more of each kind `side` has than the other.
[[nodiscard]] Trade lead_in_pieces(const Board& board, Colour side);
/// By how much that lead grows from one board to the other.
[[nodiscard]] Spoils spoils_between(const Board& start, const Board& end, Colour side);

/// Whether a heading that states the claim and a key that names the trade would agree.
[[nodiscard]] inline bool names_same_prize(const Claim& claim, const std::optional<Trade>& trade) {
  return claim.prize == Prize::Material || !trade || Spoils{*trade}.greatest_prize() == claim;
}

/// "a Rook", "4 points"
[[nodiscard]] std::string prize_in_words(const Claim& claim);
/// Reached by any one of the material claims.
[[nodiscard]] MaterialTarget target_of(const Position& start, Colour solver, std::span<const Claim> claims);

/// Of `line` from `start`, together with what has changed hands since `counted_from`.
[[nodiscard]] Spoils spoils_of(const Board& counted_from, const Position& start, std::span<const Move> line,
                               Colour winner);

enum class Repetition : std::uint8_t { None, Quiet, PerpetualCheck };

/// Whether the line ends in a position that it has been in, and whether the side that starts it has checked
/// at each move since.
[[nodiscard]] Repetition final_repetition(const Position& start, std::span<const Move> line);

}  // namespace caxton
