/// The moves that a text mentions, each with what the words around it say. No position is involved.
#pragma once

#include "base/diagnostic.hpp"
#include "check/prose/cues.hpp"
#include "document/prose.hpp"
#include "notation/read/prose_moves.hpp"

namespace caxton {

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
