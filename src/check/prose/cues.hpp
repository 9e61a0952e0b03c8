/// The words of a sentence that show whose move a quotation is, and which position it is played in.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>

#include "notation/notation.hpp"

namespace caxton {

enum class Cue : std::uint8_t {
  White,
  Black,
  Piece,        ///< "Queen": the side before it is an adjective.
  Article,      ///< "the": an `Nf3` after it names a piece.
  AfterObject,  ///< "to", "an": the side before it is not the subject.
  Infinitive,   ///< "to play": the side that is the object moves.
  Play,         ///< "plays": the subject moves, and an `e4` after it is no square.
  Means,        ///< "with": the subject moves.
  If,
  Instead,   ///< "better": another move for the side that has just moved.
  Replaced,  ///< "instead of": the text does not go on from this move.
  Not,
  Or,
  And,
  Then,
  Follow,   ///< "followed by": the same side moves again.
  Reply,    ///< The other side moves next.
  Threat,   ///< The same side would move again.
  Parried,  ///< "was threatened": the other side would have moved again.
  Prevent,  ///< The move is that of the subject's opponent.
  Unsure,   ///< "after": the subject is no sign of who moves.
  Now,
  Game,     ///< "the text move": back to the game or the diagram.
  Line,     ///< "this variation": on with the line being quoted.
  Played,   ///< "just": the move that led to the position.
  Move,     ///< "on move 5"
  Counted,  ///< "diagram": a number after it is no move number.
};

class Cues {
 public:
  constexpr Cues() = default;
  constexpr Cues(std::initializer_list<Cue> cues) {
    for (const Cue cue : cues) bits_ |= 1U << static_cast<unsigned>(cue);
  }

  [[nodiscard]] constexpr bool has(Cue cue) const { return has_any({cue}); }
  [[nodiscard]] constexpr bool has_any(Cues others) const { return (bits_ & others.bits_) != 0; }
  constexpr void add(Cues others) { bits_ |= others.bits_; }
  constexpr void remove(Cues others) { bits_ &= ~others.bits_; }
  constexpr void keep(Cues others) { bits_ &= others.bits_; }

 private:
  std::uint32_t bits_ = 0;
};

/// The cues of the last of `words`, and of the phrases that end with it. The words are in small letters.
[[nodiscard]] Cues cues_of(std::span<const std::string> words, Language language);

}  // namespace caxton
