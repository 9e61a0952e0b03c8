/// Who stands better after a move that wins material or meets a threat.
#pragma once

#include "check/provers/engine_probe.hpp"

namespace caxton {

/// No, if the cursor's last move turns a playable game into a lost one; else Unknown. Where the game
/// seems about level, the engine looks for a loss with up to the `largest` budget.
[[nodiscard]] SolverResult throws_game_away(SolveContext& context, const LineCursor& cursor,
                                            NodeBudget largest);

/// Adds the note `still-losing`, if the judgement stands and the solver is lost after its key.
void note_still_losing(SolveContext& context, const LineCursor& root, Judgement& judgement);

}  // namespace caxton
