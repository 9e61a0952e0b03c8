/// The ways of writing moves.
#pragma once

#include <array>
#include <cstdint>

#include "chess/piece.hpp"
#include "locale/language.hpp"

namespace caxton {

enum class Notation : std::uint8_t {
  Descriptive,  ///< In the era that the template names; by itself, that of 1945.
  Descriptive1945,
  Descriptive1947,
  Descriptive1948,
  Algebraic,
  Long,
  Figurine,
  Uci,  ///< This and the next are for programs, not for pages.
  Pgn,
};

inline constexpr auto notation_words = std::to_array<Keyword<Notation>>({
    {"descriptive", Notation::Descriptive},
    {"descriptive-1945", Notation::Descriptive1945},
    {"descriptive-1947", Notation::Descriptive1947},
    {"descriptive-1948", Notation::Descriptive1948},
    {"algebraic", Notation::Algebraic},
    {"long", Notation::Long},
    {"figurine", Notation::Figurine},
    {"uci", Notation::Uci},
    {"pgn", Notation::Pgn},
});
/// The notations that a page can be set in.
inline constexpr auto printed_notation_words = std::span(notation_words).first<7>();

constexpr bool is_descriptive(Notation notation) { return notation <= Notation::Descriptive1948; }

struct MoveStyle {
  Notation notation = Notation::Algebraic;
  Language language = Language::English;
  bool black_first = false;  ///< A move number counts Black's move and White's reply, as in a helpmate.
};

/// The side whose move takes the number. PGN knows only White.
constexpr Colour first_mover(MoveStyle style) {
  return style.black_first && style.notation != Notation::Pgn ? Colour::Black : Colour::White;
}

}  // namespace caxton
