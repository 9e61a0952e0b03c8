/// Reads the words between quoted moves: where sentences and brackets end, and who is said to move.
#pragma once

#include "check/prose/mentions.hpp"

namespace caxton {

class SentenceReader {
 public:
  SentenceReader(std::string_view text, Language language) : text_(text), language_(language) {}

  /// What is known of a move that starts at `offset`. Offsets must not go back.
  const MoveContext& read_to(std::size_t offset);
  /// Goes on after a move, which is mention `index`.
  void pass(const ProseMove& move, std::size_t index);
  /// Goes on after markup, whose characters are not words.
  void skip(TextRange markup);
  /// The cues of the words from `offset` to the end of their clause, or to `limit`.
  [[nodiscard]] Cues cues_ahead(std::size_t offset, std::size_t limit) const;

 private:
  void read_word(std::string_view word);
  void read_sign(char32_t sign);
  void read_side(Cues cues);
  void start_sentence(Separation separation);
  void widen(Separation separation) { context_.separation = std::max(context_.separation, separation); }
  [[nodiscard]] Cues word_cues(std::span<const std::string> words) const;

  std::string_view text_;
  Language language_;
  std::size_t at_ = 0;
  MoveContext context_;
  std::vector<MoveContext> outside_;   ///< Of each bracket that is open.
  std::vector<std::string> words_;     ///< The last few since a sign or a move.
  std::optional<Colour> named_;        ///< The side that the last word named.
  std::optional<Colour> object_;       ///< The side that was named, but not as the subject.
  std::optional<Colour> clause_side_;  ///< The subject, whoever is said to move.
  bool after_assessment_ = false;      ///< The "!" of the last move may end its sentence.
};

}  // namespace caxton
