/// Splits prose into words, and gives them the meanings of a locale's `[claims]`.
#pragma once

#include <span>
#include <vector>

#include "base/source.hpp"
#include "notation/notation.hpp"

namespace caxton {

struct ProseWord {
  enum class Kind : std::uint8_t {
    Word,
    Move,  ///< It has the look of a move. A square counts only after a move number.
    MoveNumber,
    Comma,
    Break,  ///< A colon, a semicolon, a bracket or a dash.
    Stop,
    Question,
    Paragraph,
  };
  Kind kind = Kind::Word;
  std::string text;  ///< In small letters without accents.
  TextRange range;
  bool small = false;  ///< It was typed with a small first letter.
};

[[nodiscard]] std::vector<ProseWord> prose_words(std::string_view text);

enum class Meaning : std::uint8_t {
  Unknown,
  Filler,  ///< It adds nothing to a claim: "the", "here".
  White,
  Black,
  Play,  ///< "to move"; after a number, "moves".
  And,
  Or,
  In,
  For,
  Do,     ///< A verb that makes a statement of a noun: "gives", "forces".
  Topic,  ///< What follows names a subject and states nothing: "winning".
  Mate,
  Mated,
  Win,
  Gain,  ///< "wins", but only of material.
  Lose,
  Draw,
  Stalemate,
  Perpetual,
  Material,
  Pawn,
  Exchange,
  Piece,
  Rook,
  Queen,
  Number,
  With,  ///< It opens an account of the means: "with a fork".
};

struct Term {
  Meaning meaning = Meaning::Unknown;
  int number = 0;
  std::size_t word = 0;  ///< The index of its first word.
};

/// The words as one language reads them, longest phrase first, without fillers and commas. They end
/// with the first `Unknown`, since no claim goes on past one.
[[nodiscard]] std::vector<Term> terms_of(std::span<const ProseWord> words, Language language);

/// Lists of words that are looked for anywhere in a text.
enum class WordList : std::uint8_t {
  If,         ///< The rest of the paragraph may be about another position.
  Doubt,      ///< The sentence may deny a claim, or only report it.
  Wing,       ///< The wings and files. This list and those below hold the starts of words.
  Direction,  ///< Left and right, top and bottom.
  Shade,      ///< The colour of a square.
  Colour,     ///< White and Black.
};

[[nodiscard]] bool has_word_of(WordList list, std::span<const ProseWord> words, Language language);

}  // namespace caxton
