/// The signs and words that judge a move or a position or end a game, and their numbers in PGN.
#pragma once

#include "chess/piece.hpp"
#include "notation/read/syntax/scanner.hpp"

namespace caxton {

/// What `$number` says of a move: "!?" for 5. Else empty.
[[nodiscard]] std::string_view assessment_of_glyph(int number);
/// What `$number` says of the position: "±" for 16. Else empty.
[[nodiscard]] std::string_view evaluation_of_glyph(int number);
/// The other way round, for both. Some signs have one number for White and the next for Black.
[[nodiscard]] std::optional<int> glyph_of(std::string_view sign, Colour mover = Colour::White);
/// The sign that `$number` puts before its move: "⌓" for 142. Else empty.
[[nodiscard]] std::string_view prefix_of_glyph(int number);
[[nodiscard]] std::optional<int> glyph_of_prefix(std::string_view sign);

/// "±", "+-", "→", "etc.": more moves may follow it.
bool take_evaluation(Scanner& at);
/// "⌓", "∆". Gives the sign as it is printed.
[[nodiscard]] std::optional<std::string_view> take_prefix(Scanner& at);
/// "1-0", "½–½", "*". Gives the result as PGN writes it.
[[nodiscard]] std::optional<std::string_view> take_result(Scanner& at);
/// "Resigns", "Black resigns", "Drawn".
bool take_game_end(Scanner& at);

}  // namespace caxton
