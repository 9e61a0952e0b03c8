/// A material goal is met by the prize that it names, and not by its value in other pieces or a promotion.
#pragma once

#include "check/provers/best_play.hpp"

namespace caxton {

/// The failure of an exercise whose goal names what the defender does not have, if it does.
[[nodiscard]] std::optional<Judgement> failure_by_absent_prize(const Exercise& exercise, Colour solver);

/// For a sound main line that ends at `printed`, and goes on to `played` where its best play is known. No if
/// neither that line nor the best defence to its first move gives up a prize of the goal; else Unknown.
[[nodiscard]] SolverResult wins_another_prize(SolveContext& context, const Goal& goal,
                                              const MaterialTarget& target, const LineCursor& printed,
                                              const std::optional<LineCursor>& played);

/// "a Rook", "4 points"
[[nodiscard]] std::string prize_in_words(const Claim& claim);

}  // namespace caxton
