/// The signs that part a remark from the moves on either side, where its author gave none.
#pragma once

#include "content/content.hpp"
#include "notation/write/writer.hpp"
#include "words/prose_words.hpp"

namespace caxton {

/// Follows the remarks of one line of text. Any words may lead into the next move, as "White must prevent"
/// does, so a sign is added only where they are known to be complete.
class RemarkPunctuation {
 public:
  explicit RemarkPunctuation(Language language) : language_(language) {}

  struct Signs {
    std::string_view before;
    std::string_view after;
  };
  /// `move` is the one just before the remark, if any, and `rest` the tokens after it. A remark that opens a
  /// variation is about what follows, and gets no sign.
  [[nodiscard]] Signs around(const Text& remark, std::string_view move, bool opens_variation,
                             std::span<const ScoreToken> rest);

  /// For each token that is no remark.
  void pass(const ScoreToken& token);

 private:
  [[nodiscard]] std::string_view before(std::string_view words, ProseWords first, std::string_view move,
                                        bool is_complete) const;
  /// Whether it is a remark such as "does not help", whose subject is the move before it.
  [[nodiscard]] bool goes_on_from_move(const ScoreToken& next) const;
  [[nodiscard]] bool is_apposition(ProseWords first) const;

  Language language_;
  bool in_sentence_ = false;    ///< The last remark led into the move after it.
  bool awaits_clause_ = false;  ///< It was a condition, which may have many moves: "If".
  int moves_since_ = 0;
};

}  // namespace caxton
