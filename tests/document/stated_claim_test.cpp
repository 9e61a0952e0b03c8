#include "document/claims/stated_claim.hpp"

#include <doctest/doctest.h>

#include "support/about.hpp"

namespace caxton {
namespace {

/// "White: mate in 2", or "" if the text sets no task.
std::string task_in(std::string_view text, std::optional<Colour> turn = {}) {
  const StatedTask task = stated_task(text, turn);
  return (task.mover ? name_of(*task.mover) + ": " : "") + (task.goal ? name_of(*task.goal) : "");
}

std::string rest_of_caption(std::string_view text) { return without_ranges(text, stated_task(text).spare); }

}  // namespace

TEST_CASE("a task is read in every language") {
  for (const auto& [text, task] : std::to_array<std::pair<std::string, std::string>>({
           {"Mate in two", "mate in 2"},
           {"#2", "mate in 2"},
           {"mateIn3", "mate in 3"},
           {"White mates in 2.", "White: mate in 2"},
           {"White to move. Mate in three moves!", "White: mate in 3"},
           {"Black to play", "Black: "},
           {"Black to play, White wins", "Black: lose"},
           {"Black is mated in two.", "White: mate in 2"},
           {"Mate in two for Black", "Black: mate in 2"},
           {"Loyd, 1859: White to play and draw", "White: draw"},
           {"White to play and win, Troitsky 1895", "White: win"},
           {"Back-rank tactics (mate in 2)", "mate in 2"},
           {"Black has just played 12...Qxb2?? White to play and win a piece.", "White: win piece"},
           {"White wins the Queen with a fork.", "White: win queen"},
           {"Win two Pawns!", "win 2 points"},
           {"White mates or wins the Queen", "White: mate or win queen"},
           {"Weiß zieht und gewinnt", "White: win"},
           {"Schwarz am Zug setzt in zwei Zügen matt.", "Black: mate in 2"},
           {"Matt in 1", "mate in 1"},
           {"Juegan las blancas y dan mate en tres.", "White: mate in 3"},
           {"Juegan las negras y ganan las blancas", "Black: lose"},
           {"Les Noirs jouent et font nulle.", "Black: draw"},
           {"Trait aux Blancs. Mat en 2 coups.", "White: mate in 2"},
           {"Il Bianco muove e dà matto in due mosse", "White: mate in 2"},
           {"Zwart speelt en wint een stuk.", "Black: win piece"},
           {"As brancas jogam e dão xeque-mate em dois lances", "White: mate in 2"},
           {"Мат в 2 хода", "mate in 2"},
           {"Черные начинают и выигрывают.", "Black: win"},
           {"Ход белых. Белые выигрывают ферзя.", "White: win queen"},
       })) {
    ABOUT(text);
    CHECK(task_in(text) == task);
  }
}

TEST_CASE("a mention, a threat, a condition, a question or a story sets no task") {
  for (const std::string text : {"Checkmate",
                                 "Stalemate",
                                 "Winning a piece",
                                 "Puzzle #2",
                                 "Mate 2",
                                 "-mate =2 --",
                                 "Helpmate in 2",
                                 "h#2",
                                 "Selfmate: mate in 2",
                                 "Black threatens mate in two.",
                                 "Threat: mate in two",
                                 "Can White mate in two?",
                                 "Mate in two?",
                                 "If the Rook moves, White mates in two.",
                                 "White mates in two (if Black errs).",
                                 "Suppose the King stood on h8. White mates in two.",
                                 "With the King on h8, White mates in two.",
                                 "White does not win.",
                                 "White wins the Queen, but loses the game.",
                                 "White won in 30 moves.",
                                 "White wins by resignation.",
                                 "1. Qxb7? Rb8. Black wins.",
                                 "He said \"mate in two\".",
                                 "White to play wins. Black to play draws.",
                                 "Weiß droht Matt in 2.",
                                 "Drohung: Matt in 2",
                                 "Si las negras toman, mate en dos.",
                                 "Les Blancs ne gagnent pas.",
                                 "Грозит мат в 2 хода."}) {
    CHECK_MESSAGE(task_in(text) == "", text);
  }
}

TEST_CASE("the side to move settles what a sentence asks") {
  CHECK(task_in("White wins.", Colour::Black) == "Black: lose");
  CHECK(task_in("White to play wins; Black to play draws.", Colour::Black) == "Black: draw");
}

TEST_CASE("a task that stands alone can be cut out of its caption") {
  CHECK(rest_of_caption("White to move. Mate in two.") == "");
  CHECK(rest_of_caption("An old trap. **White to play and win.** Look left.") == "An old trap. Look left.");
  CHECK(rest_of_caption("Loyd (mate in 3), 1859") == "Loyd, 1859");
  CHECK(rest_of_caption("White wins with a fork.") == "White wins with a fork.");
}

}  // namespace caxton
