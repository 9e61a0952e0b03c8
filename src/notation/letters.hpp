/// The letters of the men, and the few words of a score, in each language.
#pragma once

#include "chess/piece.hpp"
#include "notation/notation.hpp"

namespace caxton {

/// "N" in English, "S" in German, "К" in Russian. Empty for a Pawn.
[[nodiscard]] std::string_view piece_letter(Role role, Language language);

/// The words of wild cards.
struct WildWords {
  std::string_view any;     ///< Stands by itself for every move.
  std::string_view moves;   ///< Follows a man's letter.
  std::string_view either;  ///< Stands between listed moves.
};
[[nodiscard]] const WildWords& wild_words(Language language);

}  // namespace caxton
