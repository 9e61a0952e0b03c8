/// The phrase patterns of one language, as `locales/patterns/common.txt` describes them.
#pragma once

#include <bitset>
#include <map>

#include "locale/language.hpp"
#include "words/prose_words.hpp"

namespace caxton {

struct PhraseRule;

struct Phrase {
  enum class Kind : std::uint8_t {
    Text,
    Sequence,
    Choice,
    Slot,
    Unless,  ///< It takes no word, and fails where its one part would match.
    // The slots that no locale defines.
    Word,
    Digits,
    Spot,
    Capital,
    Move,
    Reference,
    Pause,
    Start,
    End,
  };
  /// A Bloom filter of the words with which a phrase can start.
  using Openings = std::bitset<WordKeys::count>;

  Kind kind = Kind::Sequence;
  std::string text;  ///< A word, or the name of a slot.
  bool any_start = false;
  bool any_end = false;
  std::vector<Phrase> parts;
  PhraseRule* rule = nullptr;
  Openings openings;
  /// Words of which every match holds one, as late in it as can be said. Its head comes last: "a fine mate".
  Openings needed_words;
  bool may_be_empty = false;
};

struct PhraseRule {
  struct Line {
    Phrase phrase;
    std::string_view sense;
    std::vector<std::string_view> flags;
  };
  std::vector<Line> lines;
  Phrase::Openings openings;
  bool is_declared = false;
};

struct Grammar {
  std::map<std::string, PhraseRule, std::less<>> rules;
};

/// The whole words of its patterns, sorted.
[[nodiscard]] std::vector<std::string> vocabulary_of(const Grammar& grammar);

/// Is read when it is first needed.
[[nodiscard]] const Grammar& grammar_of(Language language);

}  // namespace caxton
