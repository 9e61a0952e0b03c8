/// A material goal is met by the prize that it names, and not by its value in other pieces or a promotion.
#pragma once

#include "base/result.hpp"
#include "check/provers/best_play.hpp"

namespace caxton {

/// Where `given` ends with a capture or a promotion that the solver can take back: the position before the
/// captures on that square, if the solver had more there.
[[nodiscard]] std::optional<Position> position_before_exchange(const Score& given);

/// "Black has no Rook", if the loser has the prize nowhere on the line. Unless the line is whole, a Pawn may
/// yet become the Queen that is won.
[[nodiscard]] std::optional<std::string> absent_prize(const Position& start, std::span<const Move> line,
                                                      Colour winner, const Claim& claim, bool line_is_whole);

/// The goal without the alternatives that name what the defender does not have, or the fault if none is left.
[[nodiscard]] Result<Goal, SolutionFault> without_absent_prizes(const Exercise& exercise, Colour solver);

/// For a sound main line that ends at `printed`, and goes on to `played` where its best play is known. No if
/// neither that line nor the best defence to its first move gives up a prize of the goal; else Unknown.
[[nodiscard]] SolverResult wins_another_prize(SolveContext& context, const Goal& goal,
                                              const MaterialTarget& target, const LineCursor& printed,
                                              const std::optional<LineCursor>& played);

/// What the judged line wins, if the goal names only lesser pieces.
[[nodiscard]] std::optional<Claim> greater_prize(const Exercise& exercise, const Judgement& judgement);

}  // namespace caxton
