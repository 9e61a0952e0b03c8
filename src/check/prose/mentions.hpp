/// The moves that a text mentions, each with what the words around it say. No position is involved.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include "base/diagnostic.hpp"
#include "document/prose.hpp"
#include "notation/notation.hpp"
#include "notation/read/prose_moves.hpp"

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

/// The most that stands between a move and the one that it follows.
enum class Separation : std::uint8_t { Space, Semicolon, Comma, Words, Sentence, Paragraph };

/// What the sentence says between the move before and this one.
struct MoveContext {
  /// The mention that it follows. Those in brackets that have closed are passed over.
  std::optional<std::size_t> previous;
  Separation separation = Separation::Paragraph;
  int words = 0;  ///< Since that mention or the start of the sentence.
  Cues cues;      ///< Of those words.
  Cues last_word;
  bool conditional = false;       ///< The sentence has an "if".
  std::optional<Colour> side;     ///< Named as the mover.
  std::optional<Colour> subject;  ///< Named before an earlier move of the sentence.
  std::optional<int> number;      ///< "on move 5"
};

struct Mention {
  enum class Use : std::uint8_t {
    Plain,
    Backticks,
    Hidden,  ///< In `{line …}`: it sets the place, and is not printed.
    Phrase,  ///< "his R to B6": it sets the place, and is printed as typed.
  };

  ProseMove move;
  Use use = Use::Plain;
  MoveContext context;
  /// Of the position before it, counted from 0: by its own number, or by that of a move in its line.
  std::optional<int> ply;
  bool continues = false;      ///< It is the next move in the line of the mention just before it.
  bool may_be_square = false;  ///< "after 12 Bxf6, d5 is weak"
  std::string_view item;       ///< `{line ID}` stands before it.

  [[nodiscard]] bool numbered() const { return move.number && move.number->value; }
  [[nodiscard]] bool has(Cue cue) const { return context.cues.has(cue); }
  [[nodiscard]] bool has_any(Cues cues) const { return context.cues.has_any(cues); }
};

struct Mentions {
  std::vector<Mention> moves;
  std::vector<Run> markup;  ///< What backticks, `{line …}` and `{plain …}` print by themselves.
  std::vector<Fault> faults;
};

[[nodiscard]] Mentions find_mentions(std::string_view text, ProseLanguages languages);

}  // namespace caxton
