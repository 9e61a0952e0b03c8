/// Splits prose into words and signs.
#pragma once

#include <span>
#include <vector>

#include "base/source.hpp"

namespace caxton {

/// Hashes of a word's whole text, of its start and of its end, by which patterns are passed over unread.
struct WordKeys {
  static constexpr std::size_t count = 512;
  static constexpr std::size_t start_bytes = 3;
  static constexpr std::size_t end_bytes = 2;

  explicit WordKeys(std::string_view text);

  std::uint16_t whole;
  std::uint16_t start;
  std::uint16_t end;  ///< The same for all words that end in a digit.
};

struct ProseWord {
  /// From `Comma` on, each parts its neighbours more than the one before.
  enum class Kind : std::uint8_t {
    Word,
    Move,       ///< With its number, if it has one.
    Reference,  ///< `{ref ID}`, whose text is the id.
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
  WordKeys keys{text};

  [[nodiscard]] bool is_sign() const { return kind >= Kind::Comma; }
  [[nodiscard]] bool ends_sentence() const { return kind >= Kind::Stop; }
};

using ProseWords = std::span<const ProseWord>;

/// A word is a move if it has the look of one. A square counts only after a move number or a move.
[[nodiscard]] std::vector<ProseWord> prose_words(std::string_view text);
/// Adds the words of `part`, for a caller that finds the moves itself.
void add_words(std::string_view text, TextRange part, std::vector<ProseWord>& words);

/// Where the sentence that holds word `at` starts, and where its closing sign or the end of the words is.
[[nodiscard]] std::size_t sentence_begin(ProseWords words, std::size_t at);
[[nodiscard]] std::size_t sentence_end(ProseWords words, std::size_t at);

/// A word as `ProseWord::text` has it.
[[nodiscard]] std::string plain_form(std::string_view word);

}  // namespace caxton
