/// The moves and the diagrams that a text mentions. No position is involved.
#pragma once

#include "base/diagnostic.hpp"
#include "check/prose/move_context.hpp"
#include "document/prose.hpp"
#include "notation/read/prose_moves.hpp"

namespace caxton {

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
  std::size_t word = 0;  ///< Its place among the words of the text.
  /// Of the position before it, counted from 0: by its own number, or by that of a move in its line.
  std::optional<int> ply;
  bool continues = false;      ///< It is the next move in the line of the mention just before it.
  bool may_be_square = false;  ///< "after 12 Bxf6, d5 is weak"
  bool is_misplaced =
      false;  ///< Its words put it after a later move, or give it to another side than its number.
  std::string_view item;  ///< `{line ID}` stands before it.

  [[nodiscard]] bool numbered() const { return move.number && move.number->value; }
  [[nodiscard]] const MovePattern& pattern() const { return move.spellings.front().pattern; }
};

/// "Diagram 12", "exercise {ref pin}"
struct DiagramMention {
  enum class Kind : std::uint8_t { Id, Figure, Exercise };
  Kind kind = Kind::Id;
  std::string name;
  std::size_t word = 0;
  std::size_t paragraph_end = 0;
  bool is_aside = false;  ///< In brackets or a comparison, so the text need not be about it.
};

struct Mentions {
  std::vector<ProseWord> words;
  std::vector<Mention> moves;
  std::vector<DiagramMention> diagrams;
  std::vector<Run> markup;  ///< What backticks, `{line …}` and `{plain …}` print by themselves.
  std::vector<Fault> faults;
};

/// A text with neither moves nor references needs its words only if it is to be proofread.
enum class Words : bool { WhereNeeded, Always };

/// `language` is that of the words.
[[nodiscard]] Mentions find_mentions(std::string_view text, ProseLanguages letters, Language language,
                                     Words words);

}  // namespace caxton
